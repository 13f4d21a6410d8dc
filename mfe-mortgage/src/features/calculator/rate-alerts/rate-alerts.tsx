import { useAuth, useHost } from '@efie/contract';
import { Button, Card, Dialog, refusalMessage } from '@efie/shared-ui';
import { Bell, BellOff } from 'lucide-react';
import { useState } from 'react';
import { useMemberAction } from '../../../shared/use-member-action';
import styles from '../calculator-page.module.css';
import { useSetRateAlertsMutation, useTakesRateAlertsQuery } from './subscription';

export function RateAlerts() {
  const { toast } = useHost();
  const isSignedIn = useAuth().status === 'signed-in';
  const { currentData: isSubscribed } = useTakesRateAlertsQuery(undefined, {
    skip: !isSignedIn,
    // The profile has the same switch.
    refetchOnMountOrArgChange: true,
  });
  const [setRateAlerts, { isLoading }] = useSetRateAlertsMutation();
  const [isConfirming, setConfirming] = useState(false);
  const close = () => setConfirming(false);

  async function change(subscribed: boolean) {
    const { error } = await setRateAlerts({ subscribed });
    if (error)
      toast.error(refusalMessage(error, 'Failed to change your alerts. Please try again.'));
    else if (subscribed) setConfirming(true);
    else toast.success('Rate alerts are off');
  }
  const subscribe = useMemberAction('subscribe', () => void change(true));

  return (
    <Card as="section" aria-labelledby="alerts-heading" className={styles.panel}>
      <h2 id="alerts-heading">Rate alerts</h2>
      <p>
        {isSubscribed
          ? 'You are subscribed. We will email you when a lender’s rate changes.'
          : 'Get an email when a lender’s rate changes. It goes to your account’s address, and you can stop at any time.'}
      </p>
      <div>
        <Button
          variant="secondary"
          icon={isSubscribed ? BellOff : Bell}
          busy={isLoading}
          onClick={isSubscribed ? () => void change(false) : subscribe}
        >
          {isSubscribed ? 'Unsubscribe' : 'Subscribe to rate alerts'}
        </Button>
      </div>
      <Dialog
        open={isConfirming}
        onClose={close}
        title="Subscribed Successfully!"
        size="small"
        footer={<Button onClick={close}>Done</Button>}
      >
        <p>You will now receive updates when mortgage rates change.</p>
      </Dialog>
    </Card>
  );
}
