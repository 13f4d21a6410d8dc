import { useHost } from '@efie/contract';
import { ErrorState, Skeleton } from '@efie/shared-ui';
import { useEffect, useMemo } from 'react';
import { Navigate } from 'react-router-dom';
import { AuthLayout } from '../../shared/auth-layout';
import { NewPasswordForm } from '../../shared/new-password-form';
import { secret } from '../../shared/secret';
import { useFrom } from '../../shared/use-from';
import { withStore } from '../../with-store';
import { tokenRefused } from './call-with-token';
import { PasswordUpdated } from './password-updated';
import { useCheckResetLinkMutation, useResetPasswordMutation } from './reset-password';
import { useResetToken } from './use-reset-token';

function ResetPasswordPage() {
  const { config } = useHost();
  const { keepingFrom } = useFrom();
  const token = useResetToken();
  const link = useMemo(() => token && { config, token: secret(token) }, [config, token]);
  const [checkLink, check] = useCheckResetLinkMutation();
  const [resetPassword, reset] = useResetPasswordMutation();
  const email = check.data;

  useEffect(() => {
    if (link && check.isUninitialized) void checkLink(link);
  }, [link, check.isUninitialized, checkLink]);

  if (!link || check.error?.code === tokenRefused || reset.error?.code === tokenRefused) {
    return <Navigate replace to={keepingFrom('/forgot-password', { error: 'invalid-token' })} />;
  }
  return (
    <AuthLayout
      title="Choose a new password"
      lead={email ? `This is for ${email}.` : 'First we check your link.'}
    >
      {check.error && <ErrorState message={check.error.message} onRetry={check.reset} />}
      {!email && !check.error && <Skeleton height="10rem" />}
      {email && reset.isSuccess && <PasswordUpdated email={email} />}
      {email && !reset.isSuccess && (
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

export default withStore(ResetPasswordPage);
