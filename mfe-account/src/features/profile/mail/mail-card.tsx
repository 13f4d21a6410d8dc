import { useHost } from '@efie/contract';
import { Checkbox } from '@efie/shared-ui';
import { failureMessage } from '../../../shared/failure-message';
import type { Settings } from '../get-settings';
import { SettingCard } from '../setting-card';
import { useSetPreferenceMutation } from './set-preference';

export function MailCard({ userId, settings }: { userId: string; settings: Settings }) {
  const { toast } = useHost();
  const [setPreference] = useSetPreferenceMutation();
  const newsletter = { name: undefined, label: 'Newsletter', isSubscribed: settings.newsletter };

  async function choose(topic: string | undefined, subscribed: boolean) {
    const { error } = await setPreference({ userId, topic, subscribed });
    if (error) toast.error(failureMessage('Failed to update email preferences', error));
    else toast.success('Email preferences updated');
  }

  return (
    <SettingCard
      title="Email preferences"
      lead="We always write about your account, new enquiries and changes to your bookings. The rest is your choice."
    >
      <div>
        {[...settings.topics, newsletter].map(({ name, label, isSubscribed }) => (
          <Checkbox
            key={name ?? ''}
            label={label}
            checked={isSubscribed}
            onChange={({ target }) => void choose(name, target.checked)}
          />
        ))}
      </div>
    </SettingCard>
  );
}
