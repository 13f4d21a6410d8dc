import { useHost } from '@efie/contract';
import {
  Alert,
  Button,
  Card,
  Container,
  PageHeader,
  PasswordField,
  TextField,
  ui,
} from '@efie/shared-ui';
import { useState, useTransition, type SubmitEvent } from 'react';
import styles from '../console.module.css';
import { goToGoogle, logIn } from './log-in';

/** The site's login page belongs to account, which may be the very app that needs a rollback. */
export function ConsoleLogin() {
  const host = useHost();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [failure, setFailure] = useState<string>();
  const [isBusy, start] = useTransition();

  function attempt(way: () => Promise<string | undefined>) {
    setFailure(undefined);
    start(async () => setFailure(await way()));
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!email.trim() || !password) setFailure('Enter your email address and your password.');
    else if (!isBusy) attempt(() => logIn(host, email.trim(), password));
  }

  return (
    <Container size="narrow">
      <div className={styles.page}>
        <PageHeader
          title="Log in to Releases"
          lead="Use your usual account. This page works even when the rest of the site does not."
        />
        <Card>
          <form noValidate onSubmit={submit} className={ui.stack4}>
            <TextField
              label="Email"
              type="email"
              autoComplete="username"
              value={email}
              onChange={(event) => setEmail(event.target.value)}
            />
            <PasswordField
              label="Password"
              autoComplete="current-password"
              value={password}
              onChange={(event) => setPassword(event.target.value)}
            />
            {failure && <Alert tone="error">{failure}</Alert>}
            <Button type="submit" block busy={isBusy}>
              Continue
            </Button>
            {host.config.googleSignIn && (
              <Button variant="secondary" block onClick={() => attempt(() => goToGoogle(host))}>
                Continue with Google
              </Button>
            )}
          </form>
        </Card>
      </div>
    </Container>
  );
}
