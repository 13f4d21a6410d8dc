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
          A reset link works once, and for a limited time. Ask for another here.
        </Alert>
      )}
      <EmailForm onSubmit={(email) => requestReset({ email, redirectTo })}>
        <AuthError error={error} />
        {isSuccess && (
          <MailNotice title="Check your inbox">
            <p>
              If <strong>{originalArgs?.email}</strong> has an account, look for our link, in your
              spam folder too. If you asked more than once, use the newest.
            </p>
            <p>If there is none, check the spelling, and ask again in a minute.</p>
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
