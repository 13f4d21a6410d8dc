import { useHost } from '@efie/contract';
import { Button, Dialog } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useId } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import layout from '../booking-layout.module.css';
import { ghanaTime } from '../booking-time';
import type { Booking } from '../types';
import type { StatusChange } from './booking-state';
import { useChangeBookingMutation } from './change-booking';
import { ChangeFields } from './change-fields';
import { changeSchema, parseMeeting } from './change-schema';
import { changeWording } from './change-wording';

interface ChangeDialogProps {
  booking: Booking;
  change: StatusChange;
  onClose: () => void;
}

export function ChangeDialog({ booking, change, onClose }: ChangeDialogProps) {
  const { toast } = useHost();
  const formId = useId();
  const wording = changeWording[change];
  const needsMeeting = change === 'confirm' && booking.mode === 'video';
  const [changeBooking, { error }] = useChangeBookingMutation();
  const form = useForm({
    resolver: zodResolver(changeSchema(needsMeeting)),
    defaultValues: { meeting: '', note: '' },
  });

  const submit = form.handleSubmit(async ({ meeting, note }) => {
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
        busy={form.formState.isSubmitting}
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
        <FormProvider {...form}>
          <ChangeFields change={change} needsMeeting={needsMeeting} error={error} />
        </FormProvider>
      </form>
    </Dialog>
  );
}
