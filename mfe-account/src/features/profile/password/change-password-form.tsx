import { useHost } from '@efie/contract';
import { Button, PasswordField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { AuthError } from '../../../shared/auth-error';
import { newPasswordField, shortestPassword } from '../../../shared/fields';
import { secret } from '../../../shared/secret';
import { currentPasswordField, isWrongPassword, wrongPassword } from '../current-password';
import styles from '../profile.module.css';
import { useChangePasswordMutation } from './change-password';

const passwordsSchema = z.object({ current: currentPasswordField, next: newPasswordField }).check(
  z.refine(({ current, next }) => current !== next, {
    path: ['next'],
    error: 'Choose a password that is not your current one',
  }),
);

export function ChangePasswordForm({ email }: { email: string }) {
  const { toast } = useHost();
  const [changePassword, { error }] = useChangePasswordMutation();
  const { register, handleSubmit, setError, reset, formState } = useForm({
    resolver: zodResolver(passwordsSchema),
    defaultValues: { current: '', next: '' },
  });
  const { errors, isSubmitting } = formState;

  const submit = handleSubmit(async ({ current, next }) => {
    const answer = await changePassword({ email, current: secret(current), next: secret(next) });
    if (isWrongPassword(answer.error)) setError('current', wrongPassword, { shouldFocus: true });
    if (answer.error) return;
    reset();
    toast.success('Password updated successfully');
  });

  return (
    <form noValidate className={styles.stack} onSubmit={(event) => void submit(event)}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly type="email" autoComplete="username" value={email} />
      <PasswordField
        label="Current password"
        required
        error={errors.current?.message}
        {...register('current')}
      />
      <PasswordField
        label="New password"
        autoComplete="new-password"
        required
        hint={!errors.next && `At least ${shortestPassword} characters`}
        error={errors.next?.message}
        {...register('next')}
      />
      {!isWrongPassword(error) && <AuthError error={error} />}
      <Button type="submit" variant="secondary" busy={isSubmitting}>
        Change password
      </Button>
    </form>
  );
}
