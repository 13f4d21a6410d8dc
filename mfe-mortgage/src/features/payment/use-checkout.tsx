import { useHost } from '@efie/contract';
import { useState, useTransition } from 'react';
import type { Checkout } from './checkout';
import type { Charge, Quote, Subject } from './types';

/** The payment dialogs, fetched when they are asked for, because the phone parser is heavy. */
export function useCheckout(subject: Subject, quote: Quote | undefined) {
  const { toast, reportError } = useHost();
  const [opened, setOpened] = useState<{ Dialogs: typeof Checkout; charge: Charge }>();
  const [isOpening, startOpening] = useTransition();
  const close = () => setOpened(undefined);

  function open(latest = quote) {
    if (latest?.state !== 'due') return;
    startOpening(async () => {
      try {
        const Dialogs = latest.isSimulated
          ? (await import('./checkout')).Checkout
          : (await import('./paystack-checkout')).PaystackCheckout;
        setOpened({ Dialogs, charge: latest });
      } catch (error) {
        reportError(error);
        toast.error('The payment could not be opened. Check your connection and try again.');
      }
    });
  }

  // A new amount is shown at once. When none is due any more, the dialog stays to say why.
  const dialogs = opened && (
    <opened.Dialogs
      subject={subject}
      charge={quote?.state === 'due' ? quote : opened.charge}
      onClose={close}
    />
  );
  return { open, close, isOpening, dialogs };
}
