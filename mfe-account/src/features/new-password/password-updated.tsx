import { useHost } from '@efie/contract';
import { Alert } from '@efie/shared-ui';
import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CarriedEmail } from '../../shared/carried-email';
import { useFrom } from '../../shared/use-from';

const readingMilliseconds = 2000;

export function PasswordUpdated({ email }: { email: string }) {
  const { auth } = useHost();
  const navigate = useNavigate();
  const login = useFrom().keepingFrom('/login');

  useEffect(() => {
    async function goToLogin() {
      // The login page would send a logged-in browser on.
      if (auth.current().user) await auth.signOut();
      await navigate(login, { replace: true, state: { email } satisfies CarriedEmail });
    }
    const timer = setTimeout(() => void goToLogin(), readingMilliseconds);
    return () => clearTimeout(timer);
  }, [auth, email, login, navigate]);

  return <Alert tone="success">Password updated successfully! Redirecting...</Alert>;
}
