import { RecordFilters, RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { Flag } from 'lucide-react';
import { withStore } from '../../../with-store';
import { ReportedCard } from './reported-card';
import { useAdminReportsQuery } from './reports-api';

const views = { open: 'Open', decided: 'Decided' };

function ReportsTab() {
  const address = useListAddress(views);
  const result = useAdminReportsQuery({ show: address.query.show, page: address.query.page });
  const empty = {
    icon: Flag,
    title: `No ${address.query.show} reports`,
    text: 'You will get a notification when someone reports a listing or a review.',
  };

  return (
    <>
      <TabHeading
        title="Reports"
        lead="Hide what was reported, or dismiss its reports. You can restore it under Decided."
      />
      <RecordFilters address={address} />
      <RecordList address={address} result={result} noun="reported item" empty={empty}>
        {(reported) => (
          <ReportedCard key={`${reported.listing.id}-${reported.reviewId}`} reported={reported} />
        )}
      </RecordList>
    </>
  );
}

export default withStore(ReportsTab);
