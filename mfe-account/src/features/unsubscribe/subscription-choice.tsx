import { Alert, Button } from '@efie/shared-ui';
import { AuthLayout } from '../../shared/auth-layout';
import type { MailSubscription } from './mail-subscription';
import { useSetMailSubscriptionMutation } from './set-mail-subscription';

export function SubscriptionChoice({
  token,
  label,
  isSubscribed,
}: MailSubscription & { token: string }) {
  const [setSubscription, { error, isLoading, originalArgs, isSuccess }] =
    useSetMailSubscriptionMutation();
  const wasUndone = isSuccess && originalArgs?.subscribed;
  const subscribedTitle = wasUndone ? 'You are subscribed again' : 'Unsubscribe from these emails?';

  return (
    <AuthLayout
      title={isSubscribed ? subscribedTitle : 'You are unsubscribed'}
      lead={
        <>
          {isSubscribed ? 'You get' : 'You no longer get'} these emails: <strong>{label}</strong>.
          Other emails from us are not affected.
        </>
      }
    >
      {error && <Alert tone="error">{error.message}</Alert>}
      <Button
        block
        variant={isSubscribed && !wasUndone ? 'primary' : 'secondary'}
        busy={isLoading}
        onClick={() => void setSubscription({ token, subscribed: !isSubscribed })}
      >
        {isSubscribed ? 'Unsubscribe' : 'Undo'}
      </Button>
    </AuthLayout>
  );
}
