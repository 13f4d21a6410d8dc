import { useHost } from '@efie/contract';
import { Button, PasswordField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { AuthError } from '../../../shared/auth-error';
import { AuthForm } from '../../../shared/auth-form';
import { secret } from '../../../shared/secret';
import { currentPasswordField, isWrongPassword, wrongPassword } from '../current-password';
import { mustLogInAgain, useDeleteAccountMutation } from './deletion-api';
import { LogInAgain } from './log-in-again';

export interface Leaver {
  email: string;
  hasPassword: boolean;
}

export function DeletionForm({ email, hasPassword }: Leaver) {
  const { auth, config, toast } = useHost();
  const [deleteAccount, { error }] = useDeleteAccountMutation();
  const { register, handleSubmit, setError, formState } = useForm({
    resolver: zodResolver(z.object({ password: hasPassword ? currentPasswordField : z.string() })),
    defaultValues: { password: '' },
  });

  const submit = handleSubmit(async ({ password }) => {
    const answer = await deleteAccount({
      config,
      email,
      password: password ? secret(password) : undefined,
    });
    if (isWrongPassword(answer.error)) setError('password', wrongPassword, { shouldFocus: true });
    if (answer.error) return;
    await auth.signOut();
    toast.success('Your account has been deleted');
  });

  if (mustLogInAgain(error)) return <LogInAgain />;
  return (
    <AuthForm onSubmit={submit}>
      {hasPassword && (
        <PasswordField
          label="Current password"
          required
          error={formState.errors.password?.message}
          {...register('password')}
        />
      )}
      {!isWrongPassword(error) && <AuthError error={error} />}
      <Button type="submit" variant="danger" block busy={formState.isSubmitting}>
        Delete my account for good
      </Button>
    </AuthForm>
  );
}
