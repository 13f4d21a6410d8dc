import { Button } from '@efie/shared-ui';
import { Mail } from 'lucide-react';
import { AuthError } from '../../../shared/auth-error';
import { MailNotice } from '../../../shared/mail-notice';
import { useReturnUrl } from '../../../shared/use-return-url';
import { useRequestResetMutation } from '../../new-password/request-reset';

/** With no password to ask for, the mailbox proves that this is not just an unlocked phone. */
export function FirstPassword({ email }: { email: string }) {
  const redirectTo = useReturnUrl('/reset-password');
  const [requestLink, { error, isLoading, isSuccess }] = useRequestResetMutation();
  return (
    <>
      <Button
        variant="secondary"
        icon={Mail}
        busy={isLoading}
        onClick={() => void requestLink({ email, redirectTo })}
      >
        Email me a link
      </Button>
      <AuthError error={error} />
      {isSuccess && (
        <MailNotice title="Check your inbox">
          Our newest email to <strong>{email}</strong> has a link to choose a password.
        </MailNotice>
      )}
    </>
  );
}
