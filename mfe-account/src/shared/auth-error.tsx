import { Alert } from '@efie/shared-ui';

const messagesByCode = new Map([
  ['over_request_rate_limit', 'Too many attempts. Please try again later.'],
  ['over_email_send_rate_limit', 'We cannot send more email just now. Please try again later.'],
  ['current_password_required', 'To set a password, ask for a link in your profile settings.'],
  ['same_password', 'That is your present password. Choose a different one, or log in with it.'],
]);

/** Why the server refused, in its own words unless there are plainer ones. */
export function AuthError({ error }: { error: { code?: string; message?: string } | undefined }) {
  if (!error) return null;
  return <Alert tone="error">{messagesByCode.get(error.code ?? '') ?? error.message}</Alert>;
}
