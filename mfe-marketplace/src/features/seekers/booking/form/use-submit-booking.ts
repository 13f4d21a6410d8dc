import { useHost } from '@efie/contract';
import { useState, type SyntheticEvent } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { useGoToLogin } from '../../../../shared/use-go-to-login';
import { readableMessage } from '../booking-wording';
import type { Offer } from '../types';
import type { BookingValues } from './booking-schema';
import { useRequestBookingMutation } from './request-booking';
import { useAttempts } from './use-attempts';
import type { BookingDraft } from './use-booking-form';

export function useSubmitBooking(
  offer: Offer,
  form: UseFormReturn<BookingValues>,
  draft: BookingDraft,
) {
  const { auth, toast } = useHost();
  const goToLogin = useGoToLogin();
  const { secondsLeft, countFailure } = useAttempts();
  const [requestBooking, { data: bookingId }] = useRequestBookingMutation();
  const [failure, setFailure] = useState<string>();
  const isSignedOut = () => auth.current().status === 'signed-out';

  async function send(values: BookingValues) {
    const answer = isSignedOut() ? undefined : await requestBooking({ offer, values });
    if (answer && !answer.error) {
      draft.clear();
    } else if (isSignedOut()) {
      toast.error('Authentication required');
      goToLogin();
    } else {
      setFailure(readableMessage(answer?.error) ?? 'Booking failed. Please try again.');
      countFailure();
    }
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (secondsLeft > 0 || form.formState.isSubmitting) return;
    setFailure(undefined);
    void form.handleSubmit(send, countFailure)();
  }

  const message = secondsLeft > 0 ? 'Too many attempts. Please try again later.' : failure;
  return { submit, message, secondsLeft, bookingId };
}
