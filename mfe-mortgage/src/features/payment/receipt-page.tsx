import { useHost } from '@efie/contract';
import {
  Button,
  ButtonLink,
  Container,
  EmptyState,
  PageHeader,
  Pending,
  ui,
} from '@efie/shared-ui';
import { Printer, ReceiptText } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { withStore } from '../../with-store';
import { applicationAddress } from '../../shared/addresses';
import { calculatorPath } from './paths';
import { Receipt } from './receipt';
import styles from './receipt.module.css';
import type { Payment } from './types';
import { useReceipt } from './use-receipt';

function ReceiptPage() {
  const { reference = '' } = useParams();
  const isReference = /^(SIM|PAY)-\d+$/.test(reference);
  const { currentData: payment, ...query } = useReceipt(reference, !isReference);
  const isMissing = !isReference || payment === null;
  const tab = useHost().link('account.dashboard@1', { tab: 'payments' });
  const allPayments = tab && (
    <ButtonLink to={tab} variant="secondary">
      All payments
    </ButtonLink>
  );

  return (
    <Container size="prose" className={ui.page}>
      <PageHeader title="Payment receipt" />
      {isMissing && (
        <EmptyState
          icon={ReceiptText}
          title="Receipt not found"
          text="A receipt opens only for the account that made the payment."
          action={allPayments}
        />
      )}
      {!isMissing && !payment && <Pending query={query} height="32rem" headingLevel={2} />}
      {payment && (
        <>
          <Receipt payment={payment} />
          <div className={styles.actions}>
            <NextStep payment={payment} />
            <Button variant="secondary" icon={Printer} onClick={() => window.print()}>
              Print
            </Button>
            {allPayments}
          </div>
        </>
      )}
    </Container>
  );
}

function NextStep({ payment }: { payment: Payment }) {
  const { purpose, subject_id, property_price, status, is_simulated, checkout_url } = payment;
  const listings = useHost().link('account.dashboard@1', { tab: 'properties' });

  if (status === 'pending' && !is_simulated) {
    return checkout_url ? (
      <ButtonLink href={checkout_url}>Continue to Paystack</ButtonLink>
    ) : (
      <Button busy>Opening Paystack</Button>
    );
  }
  if (purpose === 'application_fee') {
    return <ButtonLink to={applicationAddress(subject_id)}>Back to your application</ButtonLink>;
  }
  return property_price ? (
    <ButtonLink to={calculatorPath(property_price)}>Continue to the mortgage calculator</ButtonLink>
  ) : (
    listings && <ButtonLink to={listings}>Back to your listings</ButtonLink>
  );
}

export default withStore(ReceiptPage);
