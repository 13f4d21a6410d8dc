import { useAuth, type Slots } from '@efie/contract';
import { Button } from '@efie/shared-ui';
import { HandCoins } from 'lucide-react';
import { useState } from 'react';
import { useMemberAction } from '../../shared/use-member-action';
import { withStore } from '../../with-store';
import { AmountDialog } from './amount-dialog';
import { useLazyPaymentQuoteQuery, usePaymentQuoteQuery } from './payments';
import { QuoteSummary } from './quote-summary';
import { useCheckout } from './use-checkout';

function BuyAction({ listingId, price }: Slots['listing.action@1']) {
  const { status } = useAuth();
  const [isOpen, setOpen] = useState(false);
  const subject = { purpose: 'reservation', subject_id: listingId } as const;
  const result = usePaymentQuoteQuery(subject, {
    skip: !isOpen || status === 'loading',
    refetchOnMountOrArgChange: true,
  });
  const checkout = useCheckout(subject, result.currentData);
  const [fetchQuote] = useLazyPaymentQuoteQuery();

  // Someone who is back from logging in has no quote yet, and may turn out to have paid already.
  const reserve = useMemberAction('reserve', () => {
    setOpen(true);
    void fetchQuote(subject, true).then(({ data }) => checkout.open(data));
  });

  function showAmount() {
    checkout.close();
    setOpen(true);
  }

  return (
    <>
      <Button variant="accent" icon={HandCoins} onClick={showAmount}>
        Buy
      </Button>
      {isOpen &&
        (checkout.dialogs ?? (
          <AmountDialog listingId={listingId} price={price} onClose={() => setOpen(false)}>
            {result.currentData && result.currentData.state !== 'refused' && (
              <QuoteSummary
                result={result}
                action="Pay a reservation"
                busy={checkout.isOpening}
                onPay={reserve}
              >
                The property is not held for you.
              </QuoteSummary>
            )}
          </AmountDialog>
        ))}
    </>
  );
}

function BuyWidget(props: Slots['listing.action@1']) {
  // The page can go from one listing to the next without unmounting its widgets.
  return <BuyAction key={props.listingId} {...props} />;
}

export default withStore(BuyWidget);
