import { useHost } from '@efie/contract';
import { Alert, Button } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { FormProvider, useForm } from 'react-hook-form';
import layout from '../booking-layout.module.css';
import { ghanaTime, momentInGhana } from '../booking-time';
import { SlotFields } from '../form/slot-fields';
import type { Booking, Slots } from '../types';
import { withOwnHour } from '../with-own-hour';
import { ChangeFields } from './change-fields';
import { moveSchema, parseMeeting } from './change-schema';
import { changeWording } from './change-wording';
import { useMoveBookingMutation } from './move-booking';

interface MoveFormProps {
  booking: Booking;
  slots: Slots;
  onDone: () => void;
}

export function MoveForm({ booking, slots: free, onDone }: MoveFormProps) {
  const { toast } = useHost();
  // Moving a request confirms it. One that is confirmed already has its link or number.
  const needsMeeting = booking.mode === 'video' && booking.status === 'Pending';
  const [moveBooking, { error }] = useMoveBookingMutation();
  const slots = error ? withOwnHour(free, booking) : free;
  const form = useForm({
    resolver: zodResolver(moveSchema(needsMeeting, slots)),
    defaultValues: { date: '', time: '', meeting: '', note: '' },
  });

  const submit = form.handleSubmit(async ({ date, time, meeting, note }) => {
    const values = { booking_id: booking.id, new_start: momentInGhana(date, time), note };
    if ((await moveBooking({ ...values, ...parseMeeting(meeting) })).error) return;
    toast.success(changeWording.move.done);
    onDone();
  });

  if (Object.keys(slots).length === 0) {
    return <Alert tone="warning">You have no free hour. Open more viewing hours first.</Alert>;
  }
  return (
    <FormProvider {...form}>
      <form noValidate className={layout.stack} onSubmit={(event) => void submit(event)}>
        <p>
          Its present time is {ghanaTime(booking.start_date)}. We will confirm the new time to{' '}
          {booking.contact_name}, who can cancel if it does not suit.
        </p>
        <SlotFields slots={slots} />
        <ChangeFields change="move" needsMeeting={needsMeeting} error={error} />
        <Button type="submit" busy={form.formState.isSubmitting}>
          {changeWording.move.agree}
        </Button>
      </form>
    </FormProvider>
  );
}
