import { Link } from 'react-router-dom';
import type { CarriedEmail } from './carried-email';
import { MailNotice } from './mail-notice';
import { useFrom } from './use-from';

/** Worded to be true whether or not the address has an account, which it must not give away. */
export function CheckInbox({ email }: { email: string }) {
  const { keepingFrom } = useFrom();
  return (
    <MailNotice title="Check your inbox">
      <p>
        If <strong>{email}</strong> needs confirming, we have sent it a link. If you have confirmed
        it before, log in or{' '}
        <Link to={keepingFrom('/forgot-password')} state={{ email } satisfies CarriedEmail}>
          reset your password
        </Link>
        .
      </p>
      <p>We send one link a day, and it works for 24 hours. Look in your spam folder too.</p>
    </MailNotice>
  );
}
