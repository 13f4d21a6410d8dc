import { useHost } from '@efie/contract';
import { Alert, Button, Dialog, TextArea, TextField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useId } from 'react';
import { useForm } from 'react-hook-form';
import layout from '../booking-layout.module.css';
import { ghanaTime } from '../booking-time';
import { readableMessage } from '../booking-wording';
import type { Booking } from '../types';
import type { BookingChange } from './booking-state';
import { useChangeBookingMutation } from './change-booking';
import { changeSchema, parseMeeting } from './change-schema';
import { changeWording } from './change-wording';

interface ChangeDialogProps {
  booking: Booking;
  change: BookingChange;
  onClose: () => void;
}

export function ChangeDialog({ booking, change, onClose }: ChangeDialogProps) {
  const { toast } = useHost();
  const formId = useId();
  const wording = changeWording[change];
  const needsMeeting = change === 'confirm' && booking.mode === 'video';
  const [changeBooking, { error }] = useChangeBookingMutation();
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(changeSchema(needsMeeting)),
    defaultValues: { meeting: '', note: '' },
  });

  const submit = handleSubmit(async ({ meeting, note }) => {
    const values = { booking_id: booking.id, note, ...parseMeeting(meeting) };
    if ((await changeBooking({ change, values })).error) return;
    toast.success(wording.done);
    onClose();
  });

  const footer = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Go back
      </Button>
      <Button
        type="submit"
        form={formId}
        variant={change === 'confirm' ? 'primary' : 'danger'}
        busy={formState.isSubmitting}
      >
        {wording.agree}
      </Button>
    </>
  );

  return (
    <Dialog open size="small" title={wording.question} footer={footer} onClose={onClose}>
      <form
        id={formId}
        noValidate
        className={layout.stack}
        onSubmit={(event) => void submit(event)}
      >
        <p>{ghanaTime(booking.start_date)}. We will tell the other side.</p>
        {needsMeeting && (
          <TextField
            label="Video link or WhatsApp number"
            required
            autoCapitalize="none"
            error={formState.errors.meeting?.message}
            {...register('meeting')}
          />
        )}
        <TextArea
          label={wording.note}
          optional
          rows={3}
          error={formState.errors.note?.message}
          {...register('note')}
        />
        {error && (
          <Alert tone="error" title={wording.failed}>
            {readableMessage(error)}
          </Alert>
        )}
      </form>
    </Dialog>
  );
}
