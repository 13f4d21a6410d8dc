import { useHost } from '@efie/contract';
import { ErrorState, Skeleton } from '@efie/shared-ui';
import { useEffect, useMemo } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { AuthLayout } from '../../shared/auth-layout';
import { tokenRefused } from '../../shared/call-auth';
import type { CarriedEmail } from '../../shared/carried-email';
import { NewPasswordForm } from '../../shared/new-password-form';
import { secret } from '../../shared/secret';
import { useCheckResetLinkMutation, useResetPasswordMutation } from './reset-password';

export function ChoosePassword({ token, refusedPage }: { token: string; refusedPage: string }) {
  const { config } = useHost();
  const { pathname, search } = useLocation();
  const link = useMemo(() => ({ config, token: secret(token) }), [config, token]);
  const [checkLink, check] = useCheckResetLinkMutation();
  const [resetPassword, reset] = useResetPasswordMutation();
  const email = check.data;

  useEffect(() => {
    if (check.isUninitialized) void checkLink(link);
  }, [link, check.isUninitialized, checkLink]);

  if (check.error?.code === tokenRefused || reset.error?.code === tokenRefused) {
    return <Navigate replace to={refusedPage} />;
  }
  // In history state, because the reset may end this browser's login, which starts the page afresh.
  if (email && reset.isSuccess) {
    return <Navigate replace to={pathname + search} state={{ email } satisfies CarriedEmail} />;
  }
  return (
    <AuthLayout
      title="Choose a new password"
      lead={email ? `This is for ${email}.` : 'First we check your link.'}
    >
      {check.error && <ErrorState message={check.error.message} onRetry={check.reset} />}
      {!email && !check.error && <Skeleton height="10rem" />}
      {email && (
        <NewPasswordForm
          email={email}
          error={reset.error}
          busy={reset.isLoading}
          onSubmit={(password) => resetPassword({ ...link, password })}
        />
      )}
    </AuthLayout>
  );
}
