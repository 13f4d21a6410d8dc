import {
  formatDateTime,
  RecordCard,
  RecordFilters,
  RecordList,
  TabHeading,
  useListAddress,
} from '@efie/shared-ui';
import { History } from 'lucide-react';
import { withStore } from '../../with-store';
import { describeChanges } from './describe-changes';
import { useAdminLogQuery } from './get-log';

const empty = {
  icon: History,
  title: 'Nothing has been done yet',
  text: 'Each change that an admin makes is listed here.',
};

function LogTab() {
  const address = useListAddress();
  const result = useAdminLogQuery({ search: address.query.search, page: address.query.page });
  return (
    <>
      <TabHeading title="Activity Log" lead="What admins have done. Nobody can change this list." />
      <RecordFilters address={address} searchLabel="Search by admin or action" />
      <RecordList address={address} result={result} noun="action" empty={empty}>
        {({ id, summary, adminName, createdAt, changes }) => {
          const lines = describeChanges(changes).map((line) => <p key={line}>{line}</p>);
          return (
            <RecordCard key={id} title={summary} facts={[adminName, formatDateTime(createdAt)]}>
              {lines.length > 0 && <div>{lines}</div>}
            </RecordCard>
          );
        }}
      </RecordList>
    </>
  );
}

export default withStore(LogTab);
