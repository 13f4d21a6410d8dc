import type { Slots } from '@efie/contract';
import { Button, Dialog } from '@efie/shared-ui';
import { useState } from 'react';
import { withStore } from '../../with-store';
import { usePaymentQuoteQuery } from './payments';
import { QuoteSummary } from './quote-summary';
import { useCheckout } from './use-checkout';

function PurchaseWidget({ purpose, subjectId, label, about, terms }: Slots['purchase.action@1']) {
  const [isOpen, setOpen] = useState(false);
  const subject = { purpose, subject_id: subjectId };
  const result = usePaymentQuoteQuery(subject, { skip: !isOpen, refetchOnMountOrArgChange: true });
  const quote = result.currentData;
  const checkout = useCheckout(subject, quote);

  return (
    <>
      <Button
        variant="secondary"
        size="small"
        block
        aria-label={`${label}: ${about}`}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen &&
        (checkout.dialogs ?? (
          <Dialog open size="small" title={`${label}: ${about}`} onClose={() => setOpen(false)}>
            <QuoteSummary
              result={result}
              action="Pay"
              busy={checkout.isOpening}
              onPay={() => checkout.open()}
            >
              {quote?.state === 'due' && `${quote.description}. `}
              {terms}
            </QuoteSummary>
          </Dialog>
        ))}
    </>
  );
}

export default withStore(PurchaseWidget);
