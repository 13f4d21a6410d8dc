import { Alert, Button } from '@efie/shared-ui';
import { Link, useSearchParams } from 'react-router-dom';
import { AuthError } from '../../shared/auth-error';
import { AuthLayout } from '../../shared/auth-layout';
import { EmailForm } from '../../shared/email-form';
import { MailNotice } from '../../shared/mail-notice';
import { useFrom } from '../../shared/use-from';
import { useReturnUrl } from '../../shared/use-return-url';
import { withStore } from '../../with-store';
import { useRequestResetMutation } from './request-reset';

function ForgotPasswordPage() {
  const { keepingFrom } = useFrom();
  const redirectTo = useReturnUrl('/reset-password');
  // Its words are never shown: anyone could put theirs in a link to this page.
  const linkFailed = useSearchParams()[0].has('error');
  const [requestReset, { error, originalArgs, isUninitialized, isLoading, isSuccess }] =
    useRequestResetMutation();

  return (
    <AuthLayout
      title="Forgot your password?"
      lead="Enter your email address, and we will send a link to choose a new one."
      footer={
        <>
          Remembered it? <Link to={keepingFrom('/login')}>Log in</Link>
        </>
      }
    >
      {linkFailed && isUninitialized && (
        <Alert tone="error" title="Invalid or expired reset token">
          A reset link works once, for 24 hours, and only the newest one does. Ask for another here.
        </Alert>
      )}
      <EmailForm onSubmit={(email) => requestReset({ email, redirectTo })}>
        <AuthError error={error} />
        {isSuccess && (
          <MailNotice title="Password reset email sent! Check your inbox.">
            <p>
              It goes to <strong>{originalArgs?.email}</strong> if that address has an account. The
              link works for 24 hours, and you can ask for another in a minute.
            </p>
            <p>
              An address that has never been confirmed gets one link a day, so use the one it has.
            </p>
          </MailNotice>
        )}
        <Button type="submit" block busy={isLoading}>
          Send reset link
        </Button>
      </EmailForm>
    </AuthLayout>
  );
}

export default withStore(ForgotPasswordPage);
