import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useReceiptQuery } from './payments';

/** A payment, followed until it is settled. One that has just been started goes on to its checkout. */
export function useReceipt(reference: string, skip: boolean) {
  const [pollingInterval, setPollingInterval] = useState(0);
  const query = useReceiptQuery(
    { reference },
    { skip, pollingInterval, skipPollingIfUnfocused: true },
  );
  const { status, is_simulated, checkout_url: checkoutUrl } = query.currentData ?? {};
  // A failed attempt may be followed by a good one on the same checkout.
  const isOpen = is_simulated === false && (status === 'pending' || status === 'failed');
  const wanted = isOpen ? (checkoutUrl || status === 'failed' ? 3000 : 700) : 0;
  if (wanted !== pollingInterval) setPollingInterval(wanted);

  const navigate = useNavigate();
  const { goesToCheckout } = (useLocation().state ?? {}) as { goesToCheckout?: boolean };
  useEffect(() => {
    if (!goesToCheckout || status !== 'pending' || !checkoutUrl) return;
    // Or Back would bounce the payer to Paystack again.
    void navigate('.', { replace: true });
    window.location.assign(checkoutUrl);
  }, [goesToCheckout, status, checkoutUrl, navigate]);

  return query;
}
