import { useHost } from '@efie/contract';
import {
  formatDateTime,
  RecordAction,
  RecordCard,
  RecordFilters,
  RecordList,
  TabHeading,
  useListAddress,
} from '@efie/shared-ui';
import { ReceiptText, Undo2 } from 'lucide-react';
import { formatExact } from '../../shared/format';
import { withStore } from '../../with-store';
import { describeMethod } from '../payment/methods';
import { PaymentBadges } from '../payment/payment-badges';
import type { Payment } from '../payment/types';
import { useAdminPaymentsQuery, useRefundPaymentMutation } from './admin-payments-api';

const views = { all: 'All', paid: 'Paid', refunds: 'Refunds' };
const empty = {
  icon: ReceiptText,
  title: 'No payments here',
  text: 'Featured listings and application fees show here.',
};
const leads = {
  off: 'The site takes no payments, because it has no Paystack key.',
  simulated: 'Payments are simulated, because the site has no Paystack key.',
  paystack: 'Real payments go through Paystack. Those for samples are simulated.',
};

// A refund is settled by Paystack, some time after it is asked for.
const polling = { pollingInterval: 5000, skipPollingIfUnfocused: true };

function RefundAction({ payment: { reference, amount, status, refund } }: { payment: Payment }) {
  const { toast } = useHost();
  const [refundPayment] = useRefundPaymentMutation();
  if (refund ? refund !== 'failed' : status !== 'paid') return null;

  return (
    <RecordAction
      label="Refund"
      about={reference}
      icon={Undo2}
      danger
      question={`Refund ${formatExact(amount)}?`}
      act={() => refundPayment({ reference })}
      done="Refund started."
      toast={toast}
    >
      All of it goes back, and what it bought ends. This cannot be undone.
    </RecordAction>
  );
}

function AdminPaymentsTab() {
  const address = useListAddress(views);
  const result = useAdminPaymentsQuery(address.query, polling);
  return (
    <>
      <TabHeading
        title="Payments"
        lead={result.data ? leads[result.data.gateway] : 'Newest first.'}
      />
      <RecordFilters address={address} searchLabel="Search by reference, email or listing" />
      <RecordList address={address} result={result} noun="payment" empty={empty}>
        {(payment) => (
          <RecordCard
            key={payment.id}
            title={payment.description}
            facts={[
              payment.reference,
              payment.email ?? 'A deleted account',
              formatDateTime(payment.created_at),
              describeMethod(payment),
            ]}
            badges={<PaymentBadges payment={payment} />}
            actions={<RefundAction payment={payment} />}
          >
            {payment.problem && <p>{payment.problem}</p>}
          </RecordCard>
        )}
      </RecordList>
    </>
  );
}

export default withStore(AdminPaymentsTab);
