import { useAuth } from '@efie/contract';
import { Alert, ButtonLink, Skeleton } from '@efie/shared-ui';
import { Link, useLocation } from 'react-router-dom';
import { AuthLayout } from '../../shared/auth-layout';
import { useFrom } from '../../shared/use-from';
import { withStore } from '../../with-store';
import { ResendForm } from './resend-form';

/** The mail's link ends here, with a session that the shell takes from the fragment, or an error. */
function ConfirmEmailPage() {
  const { status, user } = useAuth();
  const { from, keepingFrom } = useFrom();
  const wasRefused = new URLSearchParams(useLocation().hash.slice(1)).has('error');
  const onwards = (
    <ButtonLink to={from ?? '/'} replace block>
      Continue
    </ButtonLink>
  );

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
        {onwards}
      </AuthLayout>
    );
  }
  return (
    <AuthLayout
      title={wasRefused ? 'This link has expired or was already used' : 'Confirm your email'}
      lead="A confirmation link works once, and for a limited time. If you still need one, we can send another."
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
          {onwards}
        </>
      )}
      <ResendForm variant={user ? 'secondary' : 'primary'} />
    </AuthLayout>
  );
}

export default withStore(ConfirmEmailPage);
