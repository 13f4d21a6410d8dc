import {
  ButtonLink,
  formatDateTime,
  RecordCard,
  RecordList,
  TabHeading,
  useListAddress,
} from '@efie/shared-ui';
import { ReceiptText } from 'lucide-react';
import { withStore } from '../../with-store';
import { describeMethod } from './methods';
import { receiptPath } from './paths';
import { PaymentBadges } from './payment-badges';
import { usePaymentPageQuery } from './payments';

const empty = {
  icon: ReceiptText,
  title: 'No payments yet',
  text: 'Feature a listing, or pay a mortgage application’s fee, and the receipt is kept here.',
};

function PaymentsTab() {
  const address = useListAddress();
  const result = usePaymentPageQuery(
    { page: address.query.page },
    { refetchOnMountOrArgChange: true },
  );
  return (
    <>
      <TabHeading title="Payments" lead="What you have paid this site, newest first." />
      <RecordList address={address} result={result} noun="payment" empty={empty}>
        {(payment) => (
          <RecordCard
            key={payment.reference}
            title={payment.description}
            facts={[payment.reference, formatDateTime(payment.created_at), describeMethod(payment)]}
            badges={<PaymentBadges payment={payment} />}
            actions={
              <ButtonLink
                to={receiptPath(payment)}
                variant="secondary"
                size="small"
                icon={ReceiptText}
                aria-label={`View receipt ${payment.reference}`}
              >
                View receipt
              </ButtonLink>
            }
          />
        )}
      </RecordList>
    </>
  );
}

export default withStore(PaymentsTab);
