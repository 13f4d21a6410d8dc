import { Alert, Badge, Button, ButtonLink, Skeleton, ui } from '@efie/shared-ui';
import { Check, ReceiptText, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatExact } from '../../shared/format';
import styles from './payment.module.css';
import { receiptPath } from './paths';
import type { Quote } from './types';

interface QuoteSummaryProps {
  result: { currentData?: Quote; isError: boolean; refetch: () => unknown };
  /** The button's words. */
  action: string;
  busy: boolean;
  onPay: () => void;
  /** What to know before paying. */
  children: ReactNode;
}

/** What is due and the button that pays it, or the receipt, or why there is nothing to pay. */
export function QuoteSummary({ result, action, busy, onPay, children }: QuoteSummaryProps) {
  const { currentData: quote, isError, refetch } = result;

  if (!quote && isError) {
    const retry = (
      <Button variant="secondary" size="small" onClick={() => refetch()}>
        Try again
      </Button>
    );
    return <Alert tone="error" title="The amount could not be loaded" action={retry} />;
  }
  if (!quote) return <Skeleton height="8rem" />;
  if (quote.state === 'refused') return <p className={ui.note}>{quote.reason}</p>;

  const isPaid = quote.state === 'paid';
  const isSimulated = isPaid ? quote.payment.is_simulated : quote.isSimulated;
  return (
    <div className={styles.quote}>
      <p className={styles.figure}>
        <strong>{formatExact(isPaid ? quote.payment.amount : quote.amount)}</strong>
        {isPaid && (
          <Badge tone="success" icon={Check}>
            Paid
          </Badge>
        )}
        {isSimulated && <Badge tone="info">Simulated</Badge>}
      </p>
      <p className={ui.note}>
        {isSimulated && 'Paying is a simulation, and no money moves. '}
        {children}
      </p>
      {isPaid ? (
        <ButtonLink to={receiptPath(quote.payment)} variant="secondary" icon={ReceiptText}>
          View receipt
        </ButtonLink>
      ) : (
        <Button variant="accent" icon={Wallet} busy={busy} onClick={onPay}>
          {action}
        </Button>
      )}
    </div>
  );
}
