import { useHost } from '@efie/contract';
import { Checkbox, ReasonField, RecordAction } from '@efie/shared-ui';
import { Check, Eye, EyeOff, X } from 'lucide-react';
import { useModerateListingMutation, type Decision, type ModeratedListing } from './listings-api';

const wordings = {
  approve: {
    label: 'Approve',
    icon: Check,
    effect: 'will be public at once.',
    others: 'waiting listing',
    done: 'Approved.',
  },
  refuse: {
    label: 'Refuse',
    icon: X,
    effect: 'will stay hidden until an admin restores it.',
    others: 'waiting listing',
    done: 'Refused.',
  },
  hide: {
    label: 'Hide',
    icon: EyeOff,
    effect:
      'will be seen only by its lister and admins, even if they list it again, and its viewings will be cancelled.',
    others: 'listing',
    done: 'Hidden.',
  },
  restore: {
    label: 'Restore',
    icon: Eye,
    effect: 'will no longer be hidden.',
    others: 'hidden listing',
    done: 'Restored.',
  },
};

interface DecisionActionProps {
  listing: ModeratedListing;
  decision: Decision;
}

export function DecisionAction({ listing, decision }: DecisionActionProps) {
  const { id, title, listerName } = listing;
  const { label, icon, effect, others, done } = wordings[decision];
  const hides = decision === 'hide' || decision === 'refuse';
  const [moderate] = useModerateListingMutation();

  return (
    <RecordAction
      // Or a dialog that is open would turn into its opposite when another admin decides first.
      key={decision}
      label={label}
      about={title}
      icon={icon}
      danger={hides}
      question={`${label} this listing?`}
      act={({ reason, all }) =>
        moderate({ listing_id: id, decision, reason, whole_lister: Boolean(all) })
      }
      done={done}
      toast={useHost().toast}
    >
      <p>
        <strong>{title}</strong> {effect}
      </p>
      {hides && <ReasonField reader="The lister" />}
      <Checkbox name="all" label={`${label} every ${others} by ${listerName}`} />
    </RecordAction>
  );
}

export function HideOrRestore({ listing }: { listing: ModeratedListing }) {
  const isHidden = listing.moderation?.state === 'hidden';
  return <DecisionAction listing={listing} decision={isHidden ? 'restore' : 'hide'} />;
}
