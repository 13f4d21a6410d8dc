import { useHost } from '@efie/contract';
import { Alert } from '@efie/shared-ui';

/** Worded to be true whether or not the address has an account, which it must not give away. */
export function CheckInbox({ email }: { email: string }) {
  const { inboxPath } = useHost().config;
  return (
    <Alert
      tone="success"
      title="Check your inbox"
      action={inboxPath && <a href={inboxPath}>Open the local inbox</a>}
    >
      <p>
        We have sent a confirmation link to <strong>{email}</strong>, if it needs one. If you have
        confirmed it before, just log in.
      </p>
    </Alert>
  );
}
