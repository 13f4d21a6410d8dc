import { ChoiceGroup } from '@efie/shared-ui';
import { MapPin, Video } from 'lucide-react';
import { useFormContext } from 'react-hook-form';
import { modeLabels } from '../booking-wording';
import type { BookingValues } from './booking-schema';

const modes = [
  { value: 'in_person', label: modeLabels.in_person, icon: MapPin },
  { value: 'video', label: modeLabels.video, icon: Video },
];

export function ModeField() {
  const { register } = useFormContext<BookingValues>();
  return <ChoiceGroup label="How would you like to meet?" options={modes} {...register('mode')} />;
}
