import { Button, type ButtonVariant } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { AuthError } from '../../shared/auth-error';
import { AuthForm } from '../../shared/auth-form';
import { CheckInbox } from '../../shared/check-inbox';
import { EmailInput } from '../../shared/email-input';
import { emailField } from '../../shared/fields';
import { useResendConfirmationMutation } from '../../shared/resend-confirmation';
import { useConfirmationUrl } from '../../shared/use-confirmation-url';

const resendSchema = z.object({ email: emailField });

export function ResendForm({ variant }: { variant: ButtonVariant }) {
  const emailRedirectTo = useConfirmationUrl();
  const [resend, { error, originalArgs, isLoading, isSuccess }] = useResendConfirmationMutation();
  const { register, handleSubmit, formState } = useForm({ resolver: zodResolver(resendSchema) });

  return (
    <AuthForm onSubmit={handleSubmit(({ email }) => resend({ email, emailRedirectTo }))}>
      <EmailInput error={formState.errors.email?.message} {...register('email')} />
      <AuthError error={error} />
      {isSuccess && originalArgs && <CheckInbox email={originalArgs.email} />}
      <Button type="submit" variant={variant} block busy={isLoading}>
        Send another link
      </Button>
    </AuthForm>
  );
}
