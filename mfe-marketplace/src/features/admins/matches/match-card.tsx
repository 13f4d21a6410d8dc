import { useHost } from '@efie/contract';
import { pluralise, RecordAction, RecordCard, Records } from '@efie/shared-ui';
import { Link2, Unlink } from 'lucide-react';
import { ModeratedCard } from '../listings/moderated-card';
import { useJoinListingsMutation, useSplitListingMutation, type Match } from './matches-api';

export function MatchCard({ match, isDisputed }: { match: Match; isDisputed: boolean }) {
  const { toast } = useHost();
  const [join] = useJoinListingsMutation();
  const [split] = useSplitListingMutation();
  const [first, second] = match.listings;
  if (!first) return null;

  const splitAction = (label: string, { id, title }: typeof first) => (
    <RecordAction
      label={label}
      about={title}
      icon={Unlink}
      act={() => split({ listing_id: id })}
      done="It is shown by itself."
      toast={toast}
    />
  );

  return (
    <RecordCard
      title={isDisputed ? `${first.listerName} says that theirs is another property` : first.title}
      facts={[pluralise(match.listings.length, 'listing'), match.reason]}
      actions={
        isDisputed && (
          <>
            {splitAction('Keep apart', first)}
            {second && (
              <RecordAction
                label="Join"
                about={first.title}
                icon={Link2}
                act={() => join({ listing_id: first.id, other_id: second.id })}
                done="They are shown as one property."
                toast={toast}
              />
            )}
          </>
        )
      }
    >
      <Records>
        {match.listings.map((listing) => (
          <ModeratedCard
            key={listing.id}
            listing={listing}
            actions={!isDisputed && splitAction('Split', listing)}
          />
        ))}
      </Records>
    </RecordCard>
  );
}
