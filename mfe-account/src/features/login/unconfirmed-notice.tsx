import { Alert, Button } from '@efie/shared-ui';
import { AuthError } from '../../shared/auth-error';
import { CheckInbox } from '../../shared/check-inbox';
import { useResendConfirmationMutation } from '../../shared/resend-confirmation';
import { useReturnUrl } from '../../shared/use-return-url';

export function UnconfirmedNotice({ email }: { email: string }) {
  const emailRedirectTo = useReturnUrl('/confirm-email');
  const [resend, { isLoading, isSuccess, error }] = useResendConfirmationMutation();
  return (
    <>
      <Alert
        tone="warning"
        action={
          <Button
            variant="secondary"
            size="small"
            busy={isLoading}
            onClick={() => resend({ email, emailRedirectTo })}
          >
            Send another link
          </Button>
        }
      >
        Please verify your email before logging in.
      </Alert>
      <AuthError error={error} />
      {isSuccess && <CheckInbox email={email} />}
    </>
  );
}
