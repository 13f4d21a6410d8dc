import { useHost } from '@efie/contract';
import { Alert, Button } from '@efie/shared-ui';
import { useLocation, useNavigate } from 'react-router-dom';

export function LogInAgain() {
  const { auth, link } = useHost();
  const navigate = useNavigate();
  const login = link('account.login@1', { from: useLocation().pathname });

  async function leave() {
    await auth.signOut();
    if (login) await navigate(login, { replace: true });
  }

  return (
    <Alert
      tone="warning"
      action={
        <Button variant="secondary" size="small" onClick={() => void leave()}>
          Log in again
        </Button>
      }
    >
      To be sure that it is you, please log in again. You then have 10 minutes to delete your
      account.
    </Alert>
  );
}
