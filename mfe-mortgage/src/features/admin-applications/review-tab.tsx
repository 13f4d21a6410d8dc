import { RecordFilters, RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { FileCheck } from 'lucide-react';
import { withStore } from '../../with-store';
import { useAdminMortgageApplicationsQuery } from './review-api';
import { ReviewCard } from './review-card';

const views = { open: 'Waiting', closed: 'Closed' };

function ReviewTab() {
  const address = useListAddress(views);
  const result = useAdminMortgageApplicationsQuery(address.query);
  const empty = {
    icon: FileCheck,
    title: address.query.show === 'open' ? 'No application is waiting' : 'None is closed yet',
    text: 'An application is closed once it is approved, declined or withdrawn.',
  };

  return (
    <>
      <TabHeading title="Mortgage Applications" lead="Nothing is sent to a lender from here." />
      <RecordFilters address={address} searchLabel="Search by reference, name or email" />
      <RecordList address={address} result={result} noun="application" empty={empty}>
        {(application) => <ReviewCard key={application.id} application={application} />}
      </RecordList>
    </>
  );
}

export default withStore(ReviewTab);
