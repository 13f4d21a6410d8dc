import { useHost } from '@efie/contract';
import { Button, Checkbox, ChoiceGroup, PasswordField, TextField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { AuthError } from '../../shared/auth-error';
import { AuthForm } from '../../shared/auth-form';
import { EmailInput } from '../../shared/email-input';
import { shortestPassword } from '../../shared/fields';
import { GoogleButton } from '../../shared/google/google-button';
import { LegalLinks } from '../../shared/legal-links';
import { secret } from '../../shared/secret';
import { useReturnUrl } from '../../shared/use-return-url';
import { registrationSchema } from './registration-schema';
import { useSignUpMutation } from './sign-up';

const roles = [
  { value: 'user', label: 'I am looking' },
  { value: 'landlord', label: 'I list property' },
];

export function RegisterForm({ onRegistered }: { onRegistered: (email: string) => void }) {
  const { listsByInvitation } = useHost().config;
  const emailRedirectTo = useReturnUrl('/confirm-email');
  const [signUp, { error, isLoading, isSuccess }] = useSignUpMutation();
  const { register, handleSubmit, trigger, getValues, formState } = useForm({
    resolver: zodResolver(registrationSchema),
    defaultValues: { role: 'user' },
  });
  const { errors } = formState;

  const submit = handleSubmit(async (registration) => {
    const answer = await signUp({
      ...registration,
      password: secret(registration.password),
      emailRedirectTo,
    });
    if (!answer.error) onRegistered(registration.email);
  });

  async function readChoices() {
    const { role, newsletter } = getValues();
    return (await trigger('terms', { shouldFocus: true })) ? { role, newsletter } : undefined;
  }

  return (
    <AuthForm onSubmit={submit}>
      {!listsByInvitation && (
        <ChoiceGroup label="What brings you here?" options={roles} {...register('role')} />
      )}
      <TextField
        label="Full name"
        autoComplete="name"
        autoCapitalize="words"
        required
        error={errors.fullName?.message}
        {...register('fullName')}
      />
      <EmailInput error={errors.email?.message} {...register('email')} />
      <TextField
        label="Phone"
        type="tel"
        autoComplete="tel"
        required
        hint="Like 024 412 3456. Outside Ghana, start with + and your country code."
        error={errors.phone?.message}
        {...register('phone')}
      />
      <PasswordField
        label="Password"
        autoComplete="new-password"
        required
        hint={!errors.password && `At least ${shortestPassword} characters`}
        error={errors.password?.message}
        {...register('password')}
      />
      <div>
        <Checkbox
          label={
            <>
              I am 18 or older and accept <LegalLinks />
            </>
          }
          required
          error={errors.terms?.message}
          {...register('terms', { onChange: () => void trigger('terms') })}
        />
        <Checkbox label="Send me the newsletter (optional)" {...register('newsletter')} />
      </div>
      <AuthError error={error} />
      <Button type="submit" block busy={isLoading || isSuccess}>
        Create account
      </Button>
      <GoogleButton
        label="Sign up with Google"
        note="Google gives us your name and email, so you need only accept the terms."
        readChoices={readChoices}
      />
    </AuthForm>
  );
}
