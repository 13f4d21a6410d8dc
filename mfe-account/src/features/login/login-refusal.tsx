import { Alert } from '@efie/shared-ui';
import type { ComponentProps } from 'react';
import { AuthError } from '../../shared/auth-error';
import { UnconfirmedNotice } from './unconfirmed-notice';

export function LoginRefusal({
  error,
  email,
}: ComponentProps<typeof AuthError> & { email: string }) {
  if (error?.code === 'email_not_confirmed') return <UnconfirmedNotice email={email} />;
  if (error?.code !== 'over_request_rate_limit') return <AuthError error={error} />;
  return (
    <Alert tone="error" title="Too many attempts. Please try again later.">
      Wait a few minutes first. If you are not sure of your password, use Forgot Password.
    </Alert>
  );
}
