import { Button, type ButtonVariant } from '@efie/shared-ui';
import { AuthError } from '../../shared/auth-error';
import { CheckInbox } from '../../shared/check-inbox';
import { EmailForm } from '../../shared/email-form';
import { useResendConfirmationMutation } from '../../shared/resend-confirmation';
import { useReturnUrl } from '../../shared/use-return-url';

export function ResendForm({ variant }: { variant: ButtonVariant }) {
  const emailRedirectTo = useReturnUrl('/confirm-email');
  const [resend, { error, originalArgs, isLoading, isSuccess }] = useResendConfirmationMutation();

  return (
    <EmailForm onSubmit={(email) => resend({ email, emailRedirectTo })}>
      <AuthError error={error} />
      {isSuccess && originalArgs && <CheckInbox email={originalArgs.email} />}
      <Button type="submit" variant={variant} block busy={isLoading}>
        Send another link
      </Button>
    </EmailForm>
  );
}
