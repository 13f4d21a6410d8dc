import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { AuthForm } from './auth-form';
import { useCarriedEmail } from './carried-email';
import { EmailInput } from './email-input';
import { emailField } from './fields';

const schema = z.object({ email: emailField });

interface EmailFormProps {
  onSubmit: (email: string) => unknown;
  /** The answer so far, and the button. */
  children: ReactNode;
}

export function EmailForm({ onSubmit, children }: EmailFormProps) {
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { email: useCarriedEmail().email },
  });
  return (
    <AuthForm onSubmit={handleSubmit(({ email }) => onSubmit(email))}>
      <EmailInput error={formState.errors.email?.message} {...register('email')} />
      {children}
    </AuthForm>
  );
}
