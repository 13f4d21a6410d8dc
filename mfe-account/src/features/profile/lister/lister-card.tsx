import { useHost } from '@efie/contract';
import { Alert, Button, ButtonLink } from '@efie/shared-ui';
import { HousePlus, Users } from 'lucide-react';
import { useTransition } from 'react';
import { failureMessage } from '../../../shared/failure-message';
import { SettingCard } from '../setting-card';
import { useBecomeListerMutation } from './become-lister';

export function ListerCard({ isLister }: { isLister: boolean }) {
  const { auth, config, link, toast } = useHost();
  const [becomeLister] = useBecomeListerMutation();
  const [busy, startTransition] = useTransition();
  const addListing = link('marketplace.add-listing@1', {});

  async function become() {
    const { error } = await becomeLister(undefined);
    if (error) return toast.error(failureMessage('Failed to update your account', error));
    await auth.refresh();
    toast.success('You can now list property');
  }

  return (
    <SettingCard
      title="List property"
      lead="For landlords, owners and agents. Basic listings are free, and you keep all that you have saved."
    >
      {isLister ? (
        <>
          <Alert tone="success">You have a lister’s account.</Alert>
          {addListing && (
            <ButtonLink to={addListing} variant="secondary" icon={HousePlus}>
              Add New Property
            </ButtonLink>
          )}
          <ButtonLink to="/dashboard/agency" variant="secondary" icon={Users}>
            Work as an agency
          </ButtonLink>
        </>
      ) : config.listsByInvitation ? (
        <Alert>Listing on this site is by invitation.</Alert>
      ) : (
        <Button
          variant="secondary"
          icon={HousePlus}
          busy={busy}
          onClick={() => startTransition(become)}
        >
          Become a lister
        </Button>
      )}
    </SettingCard>
  );
}
