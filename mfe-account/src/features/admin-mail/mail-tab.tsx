import { RecordFilters, RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { MailCheck } from 'lucide-react';
import { withStore } from '../../with-store';
import { useAdminMailQuery } from './mail-api';
import { MailCard } from './mail-card';
import { RetryButton } from './retry-button';

const views = { waiting: 'Waiting', failed: 'Failed' };
const nothingWaits = { title: 'Nothing is waiting', text: 'Email that cannot go yet shows here.' };
const nothingFailed = { title: 'Nothing has failed', text: 'Failed email shows here for 30 days.' };

// The outbox is private, so no live update tells of it.
const polling = { pollingInterval: 5000, skipPollingIfUnfocused: true };

function MailTab() {
  const address = useListAddress(views);
  const result = useAdminMailQuery(address.query, polling);
  const isWaiting = address.query.show === 'waiting';
  return (
    <>
      <TabHeading
        title="Outgoing Email"
        lead="Email is tried again by itself for up to a week, unless its address is refused. Text messages wait here too, for the morning or for up to 12 hours."
      />
      <RecordFilters address={address} searchLabel="Search by address or subject">
        {isWaiting && Boolean(result.currentData?.total) && <RetryButton />}
      </RecordFilters>
      <RecordList
        address={address}
        result={result}
        noun="email"
        empty={{ icon: MailCheck, ...(isWaiting ? nothingWaits : nothingFailed) }}
      >
        {(mail) => <MailCard key={mail.id} mail={mail} />}
      </RecordList>
    </>
  );
}

export default withStore(MailTab);
