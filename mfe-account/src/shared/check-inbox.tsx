import { MailNotice } from './mail-notice';
import { ResetLink } from './reset-link';

/** Worded to be true whether or not the address has an account, which it must not give away. */
export function CheckInbox({ email }: { email: string }) {
  return (
    <MailNotice title="Check your inbox">
      <p>
        If <strong>{email}</strong> is new here, look for our link to confirm it, in your spam
        folder too. If you asked more than once, use the newest.
      </p>
      <p>
        If you already had an account, there is nothing to confirm: log in with your earlier
        password, or <ResetLink email={email} />.
      </p>
    </MailNotice>
  );
}
