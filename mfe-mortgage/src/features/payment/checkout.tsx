import { useHost } from '@efie/contract';
import { refusalMessage } from '@efie/shared-ui';
import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { formatExact } from '../../shared/format';
import { MethodDialog } from './method-dialog';
import { methodNames } from './methods';
import { MobileMoneyDialog } from './mobile-money-dialog';
import { receiptPath } from './paths';
import { useMakePaymentMutation } from './payments';
import type { WalletFields } from './read-wallet';
import { StepDialog } from './step-dialog';
import type { Charge, Method, Subject, Wallet } from './types';

const explanations = {
  card: 'A real card payment would continue on a payment gateway’s own page. This one needs no card: pay to get your receipt.',
  bank_transfer:
    'A real transfer would give you an account to pay into. This one has none, so send nothing: pay to get your receipt.',
};

interface CheckoutProps {
  subject: Subject;
  charge: Charge;
  onClose: () => void;
}

/** From choosing a method to the receipt. */
export function Checkout({ subject, charge, onClose }: CheckoutProps) {
  const { toast } = useHost();
  const navigate = useNavigate();
  const [makePayment, { isLoading, error, reset }] = useMakePaymentMutation();
  const [method, setMethod] = useState<Method>();
  const [isChoosing, setChoosing] = useState(true);
  const [fields, setFields] = useState<WalletFields>({ number: '', hasMoved: false });

  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  if (isChoosing || !method) {
    return (
      <MethodDialog
        charge={charge}
        method={method}
        onChange={setMethod}
        onContinue={() => setChoosing(false)}
        onClose={onClose}
      />
    );
  }

  // Leaving does not stop a payment that has been sent, so its outcome is still told.
  const pay = async (wallet?: Wallet) => {
    const result = await makePayment({
      ...subject,
      ...wallet,
      method,
      shown_amount: charge.amount,
    });
    if (result.data) {
      toast.success(`Simulated payment of ${formatExact(result.data.amount)} complete`);
      if (isShown.current) void navigate(receiptPath(result.data));
    } else if (!isShown.current) toast.error(describeFailure(result.error));
  };

  const step = {
    charge,
    isProcessing: isLoading,
    failure: error && describeFailure(error),
    onClose,
    onBack() {
      reset();
      setChoosing(true);
    },
  };

  return method === 'mobile_money' ? (
    <MobileMoneyDialog
      {...step}
      fields={fields}
      onChange={setFields}
      onPay={(wallet) => void pay(wallet)}
    />
  ) : (
    <StepDialog {...step} title={methodNames[method]} onSubmit={() => void pay()}>
      <p>{explanations[method]}</p>
    </StepDialog>
  );
}

function describeFailure(error: { code?: string; message?: string }) {
  return refusalMessage(error, 'The payment did not go through. Please try again.');
}
