import { RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { ClipboardCheck } from 'lucide-react';
import { withStore } from '../../../with-store';
import { DecisionAction } from '../listings/decision-action';
import { useAdminListingsQuery } from '../listings/listings-api';
import { ModeratedCard } from '../listings/moderated-card';
import { PublishingRules } from '../settings/publishing-rules';
import styles from '../settings/settings.module.css';

const empty = {
  icon: ClipboardCheck,
  title: 'Nothing is waiting',
  text: 'You will get a notification when a listing needs approval.',
};

function ApprovalsTab() {
  const address = useListAddress();
  const result = useAdminListingsQuery({ ...address.query, show: 'held' });
  return (
    <>
      <TabHeading
        title="Approvals"
        lead="New and changed listings that are not public yet. Oldest first."
      />
      <div className={styles.setting}>
        <PublishingRules />
      </div>
      <RecordList address={address} result={result} noun="listing" empty={empty}>
        {(listing) => (
          <ModeratedCard
            key={listing.id}
            listing={listing}
            actions={
              <>
                <DecisionAction listing={listing} decision="approve" />
                <DecisionAction listing={listing} decision="refuse" />
              </>
            }
          />
        )}
      </RecordList>
    </>
  );
}

export default withStore(ApprovalsTab);
