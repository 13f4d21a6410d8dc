import { useHost } from '@efie/contract';
import { refusalMessage, SelectField } from '@efie/shared-ui';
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
import type { Charge, Method, Outcome, Subject, Wallet } from './types';

const explanations = {
  card: 'A real card payment would continue on a payment gateway’s own page. This one needs no card: pay to get your receipt.',
  bank_transfer:
    'A real transfer would give you an account to pay into. This one has none, so send nothing: pay to get your receipt.',
};

const outcomes = [
  { value: 'paid', label: 'It goes through' },
  { value: 'failed', label: 'It is declined' },
  { value: 'pending', label: 'It waits for approval' },
  { value: 'abandoned', label: 'The payer walks away' },
];

export interface CheckoutProps {
  subject: Subject;
  charge: Charge;
  onClose: () => void;
}

/** The simulator, from choosing a method to the receipt. */
export function Checkout({ subject, charge, onClose }: CheckoutProps) {
  const { toast } = useHost();
  const navigate = useNavigate();
  const [makePayment, { isLoading, error, reset }] = useMakePaymentMutation();
  const [method, setMethod] = useState<Method>();
  const [outcome, setOutcome] = useState<Outcome>('paid');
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
      >
        <SelectField
          label="What to simulate"
          options={outcomes}
          value={outcome}
          onChange={({ target }) => setOutcome(target.value as Outcome)}
        />
      </MethodDialog>
    );
  }

  // Leaving does not stop a payment that has been sent, so its outcome is still told.
  const pay = async (wallet?: Wallet) => {
    const result = await makePayment({
      ...subject,
      ...wallet,
      method,
      outcome,
      shown_amount: charge.amount,
    });
    if (result.data) {
      const { status, amount } = result.data;
      if (status === 'paid') toast.success(`Simulated payment of ${formatExact(amount)} complete`);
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
