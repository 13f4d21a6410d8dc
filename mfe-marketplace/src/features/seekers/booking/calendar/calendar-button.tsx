import { useHost } from '@efie/contract';
import { Button, saveFile } from '@efie/shared-ui';
import { CalendarPlus } from 'lucide-react';
import { useTransition } from 'react';
import type { Booking } from '../types';

export function CalendarButton({ booking }: { booking: Booking }) {
  const { config, toast, reportError } = useHost();
  const [isBusy, startTransition] = useTransition();

  async function download() {
    try {
      const { calendarFile } = await import('./calendar-file');
      saveFile(`appointment-${booking.id}.ics`, calendarFile(booking, config), 'text/calendar');
    } catch (error) {
      reportError(error);
      toast.error('The calendar file could not be made. Please try again.');
    }
  }

  return (
    <Button icon={CalendarPlus} busy={isBusy} onClick={() => startTransition(download)}>
      Add to calendar
    </Button>
  );
}
