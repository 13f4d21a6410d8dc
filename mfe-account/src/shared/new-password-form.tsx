import { Button, PasswordField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ComponentProps } from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { AuthError } from './auth-error';
import { AuthForm } from './auth-form';
import { newPasswordField, shortestPassword } from './fields';
import { secret, type Secret } from './secret';

const schema = z.object({ password: newPasswordField });

interface NewPasswordFormProps extends ComponentProps<typeof AuthError> {
  email: string;
  busy: boolean;
  onSubmit: (password: Secret) => unknown;
}

export function NewPasswordForm({ email, error, busy, onSubmit }: NewPasswordFormProps) {
  const { register, handleSubmit, formState } = useForm({ resolver: zodResolver(schema) });
  const mistake = formState.errors.password?.message;

  return (
    <AuthForm onSubmit={handleSubmit(({ password }) => onSubmit(secret(password)))}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly type="email" autoComplete="username" value={email} />
      <PasswordField
        label="New password"
        autoComplete="new-password"
        required
        hint={!mistake && `At least ${shortestPassword} characters`}
        error={mistake}
        {...register('password')}
      />
      <AuthError error={error} />
      <Button type="submit" block busy={busy}>
        Update password
      </Button>
    </AuthForm>
  );
}
