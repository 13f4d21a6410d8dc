import { useHost } from '@efie/contract';
import { Button, ui } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { AuthError } from '../auth-error';
import { useReturnUrl } from '../use-return-url';
import { useGoToGoogleMutation } from './go-to-google';
import styles from './google-button.module.css';
import { GoogleMark } from './google-mark';
import { keepSignUpChoices, type SignUpChoices } from './sign-up-choices';

interface GoogleButtonProps {
  label: string;
  note: ReactNode;
  /** When registering: gives the form's choices, or nothing if the visitor may not go yet. */
  readChoices?: () => Promise<SignUpChoices | undefined>;
}

export function GoogleButton({ label, note, readChoices }: GoogleButtonProps) {
  const { googleSignIn } = useHost().config;
  const redirectTo = useReturnUrl('/google-sign-in');
  const [goToGoogle, { error, isLoading }] = useGoToGoogleMutation();
  if (!googleSignIn) return null;

  async function go() {
    const choices = await readChoices?.();
    if (readChoices && !choices) return;
    keepSignUpChoices(choices);
    await goToGoogle({ redirectTo });
  }

  return (
    <div className={ui.stack4}>
      <p className={styles.divider}>or</p>
      <AuthError error={error} />
      <Button variant="secondary" block busy={isLoading} onClick={go}>
        {!isLoading && <GoogleMark />}
        {label}
      </Button>
      <p className={styles.note}>{note}</p>
    </div>
  );
}
