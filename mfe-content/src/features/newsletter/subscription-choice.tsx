import { useHost } from '@efie/contract';
import { Button, EmptyState, refusalMessage } from '@efie/shared-ui';
import { Mail, MailCheck } from 'lucide-react';
import { useState } from 'react';
import { useSetNewsletterSubscriptionMutation } from './newsletter-api';

export function SubscriptionChoice(props: { token: string; isSubscribed: boolean }) {
  const { toast } = useHost();
  const [isSubscribed, setSubscribed] = useState(props.isSubscribed);
  const [save, { isLoading }] = useSetNewsletterSubscriptionMutation();

  async function toggle() {
    const { error } = await save({ token: props.token, subscribed: !isSubscribed });
    if (error) return toast.error(refusalMessage(error, 'That did not work. Please try again.'));
    setSubscribed(!isSubscribed);
    toast.success(isSubscribed ? 'You have unsubscribed.' : 'Subscription confirmed.');
  }

  return (
    <EmptyState
      icon={isSubscribed ? MailCheck : Mail}
      title={isSubscribed ? 'You are subscribed' : 'You are not subscribed'}
      text={
        isSubscribed
          ? 'The newsletter goes to the address that received this link.'
          : 'We send you no newsletter unless you confirm that you want it.'
      }
      action={
        <Button
          variant={isSubscribed ? 'secondary' : 'primary'}
          busy={isLoading}
          onClick={() => void toggle()}
        >
          {isSubscribed ? 'Unsubscribe' : 'Confirm subscription'}
        </Button>
      }
    />
  );
}
