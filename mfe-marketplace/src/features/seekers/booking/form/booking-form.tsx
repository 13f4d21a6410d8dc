import { useAuth } from '@efie/contract';
import { Alert, Button, Checkbox, TextArea, ui } from '@efie/shared-ui';
import { FormProvider } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { useFormDraft } from '../../../../shared/forms/use-form-draft';
import layout from '../booking-layout.module.css';
import { bookingPath } from '../booking-path';
import type { Offer, Slots } from '../types';
import type { BookingValues } from './booking-schema';
import { FormSection } from './form-section';
import { ModeField } from './mode-field';
import { PersonalFields } from './personal-fields';
import { SlotFields } from './slot-fields';
import { useBookingForm } from './use-booking-form';
import { useSubmitBooking } from './use-submit-booking';

export function BookingForm({ offer, slots }: { offer: Offer; slots: Slots }) {
  const subject = offer.listing ? `property:${offer.listing.id}` : `agent:${offer.agent?.id}`;
  const draft = useFormDraft<BookingValues>(`booking:${subject}`);
  const form = useBookingForm(slots, draft);
  const { submit, message, secondsLeft, bookingId } = useSubmitBooking(offer, form, draft);
  const { errors, isSubmitting } = form.formState;
  const isSignedOut = useAuth().status === 'signed-out';
  const label = secondsLeft > 0 ? `Try again in ${secondsLeft} s` : 'Confirm Appointment';

  // Moving on by rendering leaves alone a visitor who went elsewhere before a slow answer came.
  if (bookingId) return <Navigate to={bookingPath(bookingId)} replace />;

  return (
    <FormProvider {...form}>
      <form noValidate className={layout.stack} onSubmit={submit}>
        <FormSection title="Personal Information">
          <PersonalFields />
        </FormSection>
        <FormSection title="Appointment Details">
          <ModeField />
          <SlotFields slots={slots} />
        </FormSection>
        <FormSection title="Additional Details">
          <TextArea
            label="Special requests"
            optional
            rows={3}
            error={errors.notes?.message}
            {...form.register('notes')}
          />
          <Checkbox label="Remind me the day before" {...form.register('reminders')} />
        </FormSection>
        {message && <Alert tone="error">{message}</Alert>}
        <Button
          type="submit"
          size="large"
          block
          busy={isSubmitting}
          aria-disabled={isSubmitting || secondsLeft > 0}
        >
          {isSubmitting ? 'Processing…' : label}
        </Button>
        <p className={ui.note}>
          {isSignedOut && 'You will be asked to log in, and what you have typed is kept. '}
          The host gets your details and has up to 48 hours to confirm.
        </p>
      </form>
    </FormProvider>
  );
}
