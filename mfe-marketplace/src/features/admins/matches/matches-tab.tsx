import { useHost } from '@efie/contract';
import {
  RecordAction,
  RecordFilters,
  RecordList,
  TabHeading,
  TextField,
  useListAddress,
} from '@efie/shared-ui';
import { Copy, Link2 } from 'lucide-react';
import { withStore } from '../../../with-store';
import { MatchCard } from './match-card';
import { useAdminMatchesQuery, useJoinListingsMutation } from './matches-api';

const views = { disputed: 'Disputed', joined: 'Joined' };
const hint = 'Its address, or the number at the end of that.';

const numberIn = (text = '') => Number(/(?:^|properties\/)(\d{1,15})\b/.exec(text)?.[1] ?? 0);

function MatchesTab() {
  const address = useListAddress(views);
  const { show, page } = address.query;
  const result = useAdminMatchesQuery({ show, page });
  const [join] = useJoinListingsMutation();
  const empty = {
    icon: Copy,
    title: `No ${show} matches`,
    text: 'Listings are joined when their photos and facts show one property.',
  };

  return (
    <>
      <TabHeading
        title="Matches"
        lead="Listings that are shown as one property."
        action={
          <RecordAction
            label="Join"
            about="two listings"
            icon={Link2}
            question="Which two listings are one property?"
            act={({ one, other }) => join({ listing_id: numberIn(one), other_id: numberIn(other) })}
            done="They are shown as one property."
            toast={useHost().toast}
          >
            <TextField name="one" label="First listing" hint={hint} />
            <TextField name="other" label="Second listing" hint={hint} />
          </RecordAction>
        }
      />
      <RecordFilters address={address} />
      <RecordList address={address} result={result} noun="item" empty={empty}>
        {(match) => <MatchCard key={match.id} match={match} isDisputed={show === 'disputed'} />}
      </RecordList>
    </>
  );
}

export default withStore(MatchesTab);
