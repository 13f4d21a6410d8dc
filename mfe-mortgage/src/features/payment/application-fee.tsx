import { usePaymentQuoteQuery } from './payments';
import { QuoteSummary } from './quote-summary';
import { useCheckout } from './use-checkout';

interface ApplicationFeeProps {
  application: { id: number; status: string };
}

/** An application's fee and its payment, for the applicant. It has no heading of its own. */
export function ApplicationFee({ application: { id, status } }: ApplicationFeeProps) {
  // A new status can end what is due, so it asks afresh.
  return <Fee key={`${id} ${status}`} applicationId={id} />;
}

function Fee({ applicationId }: { applicationId: number }) {
  const subject = { purpose: 'application_fee', subject_id: applicationId } as const;
  const result = usePaymentQuoteQuery(subject, { refetchOnMountOrArgChange: true });
  const checkout = useCheckout(subject, result.currentData);

  return (
    <>
      <QuoteSummary
        result={result}
        action="Pay the fee"
        busy={checkout.isOpening}
        onPay={() => checkout.open()}
      >
        The decision does not depend on the fee.
      </QuoteSummary>
      {checkout.dialogs}
    </>
  );
}
