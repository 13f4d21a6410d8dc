import { Alert, Button, Dialog, FactList, ui } from '@efie/shared-ui';
import { useId, type MouseEvent, type ReactNode, type SubmitEvent } from 'react';
import { formatExact } from '../../shared/format';
import styles from './payment.module.css';
import { SimulationNotice } from './simulation-notice';
import type { Charge } from './types';

/** What every step of a payment is given. */
export interface StepProps {
  charge: Charge;
  isProcessing?: boolean;
  failure?: string;
  onBack?: () => void;
  onClose: () => void;
}

interface StepDialogProps extends StepProps {
  title: string;
  /** The button that pays is the default. */
  confirm?: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** Pay appears where Continue was, so a double tap on that would otherwise press both. */
function ignoreSecondTap(event: MouseEvent) {
  if (event.detail > 1) event.preventDefault();
}

/** The one layout of every step, so that none can leave out the amount or the notice. */
export function StepDialog(props: StepDialogProps) {
  const { title, charge, confirm, isProcessing, failure, onBack, onClose, onSubmit } = props;
  const formId = useId();
  const amount = formatExact(charge.amount);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isProcessing) return;
    const form = event.currentTarget;
    onSubmit();
    requestAnimationFrame(() => {
      form
        .querySelector<HTMLElement>('[aria-invalid=true] input, input[aria-invalid=true]')
        ?.focus();
    });
  }

  const footer = (
    <>
      {failure && (
        <Alert tone="error" className={styles.wholeRow}>
          {failure}
        </Alert>
      )}
      {isProcessing && charge.isSimulated && (
        <Alert className={styles.wholeRow}>Processing your simulated payment…</Alert>
      )}
      <Button variant="secondary" disabled={isProcessing} onClick={onBack ?? onClose}>
        {onBack ? 'Back' : 'Cancel'}
      </Button>
      <Button type="submit" form={formId} busy={isProcessing} onClick={ignoreSecondTap}>
        {confirm ?? `Pay ${amount}`}
      </Button>
    </>
  );

  return (
    <Dialog open onClose={onClose} title={title} footer={footer}>
      <form id={formId} noValidate className={ui.stack4} onSubmit={submit}>
        {charge.isSimulated && <SimulationNotice />}
        <FactList
          layout="rows"
          className={styles.charge}
          facts={[{ label: charge.description, value: amount, strong: true }]}
        />
        {props.children}
      </form>
    </Dialog>
  );
}
