import { useAuth } from '@efie/contract';
import { formatPhone } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect } from 'react';
import { useForm } from 'react-hook-form';
import type { useFormDraft } from '../../../../shared/forms/use-form-draft';
import type { Slots } from '../types';
import { bookingSchema, type BookingValues } from './booking-schema';
import { useOwnPhone } from './get-own-phone';

export type BookingDraft = ReturnType<typeof useFormDraft<BookingValues>>;

const blank: BookingValues = {
  name: '',
  email: '',
  phone: '',
  mode: 'in_person',
  date: '',
  time: '',
  notes: '',
  reminders: false,
};

/** The form's values: from the draft, else from the account, and saved as they change. */
export function useBookingForm(slots: Slots, { saved, save }: BookingDraft) {
  const { user } = useAuth();
  const phone = useOwnPhone();
  const form = useForm<BookingValues>({
    resolver: zodResolver(bookingSchema(slots)),
    defaultValues: { ...blank, ...saved },
    // Editing a field clears its error, and must not put another in its place.
    reValidateMode: 'onSubmit',
  });
  const { subscribe, getFieldState, clearErrors, getValues, setValue } = form;

  useEffect(() => {
    if (!user) return;
    // An account without a name is known by its address.
    if (!getValues('name') && user.name !== user.email) setValue('name', user.name);
    if (!getValues('email')) setValue('email', user.email);
  }, [user, getValues, setValue]);

  useEffect(() => {
    if (phone && !getValues('phone')) setValue('phone', formatPhone(phone));
  }, [phone, getValues, setValue]);

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ values, name }) {
          const edited = name as keyof BookingValues | undefined;
          if (!edited) return;
          if (getFieldState(edited).error) clearErrors(edited);
          save(values);
        },
      }),
    [subscribe, getFieldState, clearErrors, save],
  );

  return form;
}
