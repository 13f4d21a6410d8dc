import { Button, Checkbox, ChoiceGroup, PasswordField, TextField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { AuthError } from '../../shared/auth-error';
import { AuthForm } from '../../shared/auth-form';
import { EmailInput } from '../../shared/email-input';
import { secret } from '../../shared/secret';
import { useConfirmationUrl } from '../../shared/use-confirmation-url';
import { registrationSchema, shortestPassword } from './registration-schema';
import { useSignUpMutation } from './sign-up';
import { TermsLabel } from './terms-label';

const roles = [
  { value: 'user', label: 'I am looking' },
  { value: 'landlord', label: 'I list property' },
];

export function RegisterForm({ onRegistered }: { onRegistered: (email: string) => void }) {
  const emailRedirectTo = useConfirmationUrl();
  const [signUp, { error, isLoading, isSuccess }] = useSignUpMutation();
  const { register, handleSubmit, formState } = useForm({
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

  return (
    <AuthForm onSubmit={submit}>
      <ChoiceGroup label="What brings you here?" options={roles} {...register('role')} />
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
          label={<TermsLabel />}
          required
          error={errors.terms?.message}
          {...register('terms')}
        />
        <Checkbox label="Send me the newsletter (optional)" {...register('newsletter')} />
      </div>
      <AuthError error={error} />
      <Button type="submit" block busy={isLoading || isSuccess}>
        Create account
      </Button>
    </AuthForm>
  );
}
