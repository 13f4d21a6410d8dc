import { useAuth } from '@efie/contract';
import { Alert, Skeleton } from '@efie/shared-ui';
import { Link, useLocation } from 'react-router-dom';
import { AuthLayout } from '../../shared/auth-layout';
import { useFrom } from '../../shared/use-from';
import { useLinkToken } from '../../shared/use-link-token';
import { withStore } from '../../with-store';
import { ConfirmPrompt } from './confirm-prompt';
import { NextStep } from './next-step';
import { ResendForm } from './resend-form';

/** A link brings a token to spend, a session that the shell takes from the fragment, or an error. */
function ConfirmEmailPage() {
  const { status, user } = useAuth();
  const { keepingFrom } = useFrom();
  const { tokenHash } = useLinkToken();
  const wasRefused = new URLSearchParams(useLocation().hash.slice(1)).has('error');

  if (tokenHash) return <ConfirmPrompt tokenHash={tokenHash} />;
  if (status === 'loading') {
    return (
      <AuthLayout title="Checking your link" lead="This takes only a moment.">
        <Skeleton height="3rem" />
      </AuthLayout>
    );
  }
  if (user && !wasRefused) {
    return (
      <AuthLayout title="Your email is confirmed" lead={`You are logged in as ${user.email}.`}>
        <NextStep email={user.email} />
      </AuthLayout>
    );
  }
  return (
    <AuthLayout
      title={wasRefused ? 'This link has expired or was already used' : 'Confirm your email'}
      lead="A confirmation link works once, and for a limited time. We can send another."
      footer={
        !user && (
          <>
            Already confirmed? <Link to={keepingFrom('/login')}>Log in</Link>
          </>
        )
      }
    >
      {user && (
        <>
          <Alert tone="success">You are logged in as {user.email}, which is confirmed.</Alert>
          <NextStep email={user.email} />
        </>
      )}
      <ResendForm variant={user ? 'secondary' : 'primary'} />
    </AuthLayout>
  );
}

export default withStore(ConfirmEmailPage);
