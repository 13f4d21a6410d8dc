import { TextField } from '@efie/shared-ui';
import { useFormContext, useFormState } from 'react-hook-form';
import { typedEmailHint } from '../../../../shared/forms/typed-email-hint';
import styles from './booking-form.module.css';
import type { BookingValues } from './booking-schema';

export function PersonalFields() {
  const { register } = useFormContext<BookingValues>();
  const { errors } = useFormState<BookingValues>();
  return (
    <>
      <TextField
        label="Name"
        autoComplete="name"
        autoCapitalize="words"
        required
        error={errors.name?.message}
        {...register('name')}
      />
      <div className={styles.pair}>
        <TextField
          label="Email"
          type="email"
          autoComplete="email"
          required
          hint={typedEmailHint}
          error={errors.email?.message}
          {...register('email')}
        />
        <TextField
          label="Phone"
          type="tel"
          autoComplete="tel"
          required
          hint="Outside Ghana, start with + and your country code."
          error={errors.phone?.message}
          {...register('phone')}
        />
      </div>
    </>
  );
}
