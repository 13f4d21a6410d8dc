import { useHost } from '@efie/contract';
import { ReasonField, RecordAction } from '@efie/shared-ui';
import { Check, Eye, EyeOff } from 'lucide-react';
import type { ModeratedListing } from '../listings/listings-api';
import { useModerateDeletedListingMutation } from './reports-api';

export function DeletedListingAction({
  listing,
  isOpen,
}: {
  listing: ModeratedListing;
  isOpen: boolean;
}) {
  const { id, title, listerId, moderation } = listing;
  const shared = { about: title, toast: useHost().toast };
  const [moderate] = useModerateDeletedListingMutation();
  const uphold = ({ reason }: { reason?: string }) =>
    moderate({ listing_id: id, hidden: true, reason });

  // A closed account has no copies to hide and nobody to read a reason.
  if (!listerId)
    return (
      isOpen && <RecordAction {...shared} label="Uphold" icon={Check} act={uphold} done="Upheld." />
    );
  return moderation ? (
    <RecordAction
      {...shared}
      label="Allow again"
      icon={Eye}
      act={() => moderate({ listing_id: id, hidden: false })}
      done="Its lister may publish it again."
    />
  ) : (
    <RecordAction
      {...shared}
      danger
      label="Hide"
      icon={EyeOff}
      question="Hide this listing?"
      act={uphold}
      done="Hidden."
    >
      <p>
        <strong>{title}</strong> has been deleted. Its reports will be upheld, and any copy that its
        lister has published, or publishes later, will be hidden.
      </p>
      <ReasonField reader="The lister" />
    </RecordAction>
  );
}
