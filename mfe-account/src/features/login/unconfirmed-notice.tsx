import { Alert, Button } from '@efie/shared-ui';
import { AuthError } from '../../shared/auth-error';
import { CheckInbox } from '../../shared/check-inbox';
import { useResendConfirmationMutation } from '../../shared/resend-confirmation';
import { ResetLink } from '../../shared/reset-link';
import { useReturnUrl } from '../../shared/use-return-url';

/** A member who registered again is refused alike, so that nobody learns who has an account. */
export function UnconfirmedNotice({ email }: { email: string }) {
  const emailRedirectTo = useReturnUrl('/confirm-email');
  const [resend, { isLoading, isSuccess, error }] = useResendConfirmationMutation();
  return (
    <>
      <Alert
        tone="warning"
        title="This password does not work yet"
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
        <p>New here? Please verify your email before logging in.</p>
        <p>
          If you already had an account, there is nothing to verify: use your earlier password, or{' '}
          <ResetLink email={email} />.
        </p>
      </Alert>
      <AuthError error={error} />
      {isSuccess && <CheckInbox email={email} />}
    </>
  );
}
