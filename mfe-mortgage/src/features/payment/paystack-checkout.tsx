import { refusalMessage } from '@efie/shared-ui';
import { useNavigate } from 'react-router-dom';
import type { CheckoutProps } from './checkout';
import { receiptPath } from './paths';
import { useStartPaymentMutation } from './payments';
import { StepDialog } from './step-dialog';

/** Starts a real payment. Its receipt page goes on to Paystack, and is where the payer comes back. */
export function PaystackCheckout({ subject, charge, onClose }: CheckoutProps) {
  const navigate = useNavigate();
  const [start, { isLoading, error }] = useStartPaymentMutation();

  async function pay() {
    const { data } = await start({ ...subject, shown_amount: charge.amount });
    if (data) void navigate(receiptPath(data), { state: { goesToCheckout: true } });
  }

  return (
    <StepDialog
      title="Pay with Paystack"
      confirm="Continue to Paystack"
      charge={charge}
      isProcessing={isLoading}
      failure={
        error && refusalMessage(error, 'The payment could not be started. Please try again.')
      }
      onSubmit={() => void pay()}
      onClose={onClose}
    >
      <p>
        You pay on Paystack’s own page, by mobile money, card or bank. We never see your card or
        PIN.
      </p>
    </StepDialog>
  );
}
