import { TabHeading } from '@efie/shared-ui';
import { feeKinds } from '../../shared/fees';
import { WithLendersAndFees } from '../../shared/with-lenders-and-fees';
import { withStore } from '../../with-store';
import { BandList } from './band-list';
import { LenderList } from './lender-list';

function LendersTab() {
  return (
    <>
      <TabHeading
        title="Lenders and Fees"
        lead="What the mortgage calculator compares and adds up. Of a fee’s bands, the highest that an amount exceeds applies to all of it."
      />
      <WithLendersAndFees headingLevel={3}>
        {({ lenders, bands }) => (
          <>
            <LenderList lenders={lenders} />
            {feeKinds.map((fee) => (
              <BandList
                key={fee.kind}
                fee={fee}
                bands={bands.filter(({ kind }) => kind === fee.kind)}
              />
            ))}
          </>
        )}
      </WithLendersAndFees>
    </>
  );
}

export default withStore(LendersTab);
