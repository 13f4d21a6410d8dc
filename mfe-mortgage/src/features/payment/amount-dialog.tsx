import { useHost } from '@efie/contract';
import { ButtonLink, Dialog, FactList, formatMoney, ui } from '@efie/shared-ui';
import { Calculator } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatExact, formatRange } from '../../shared/format';
import {
  defaultRate,
  defaultYears,
  usualDownPaymentPercent,
  valueLimits,
} from '../../shared/terms';
import { estimateFor } from '../estimate/estimate';
import { calculatorPath } from './paths';
import styles from './payment.module.css';

interface AmountDialogProps {
  listingId: number;
  price: number;
  onClose: () => void;
  /** A sample's simulated reservation. */
  children: ReactNode;
}

export function AmountDialog({ listingId, price, onClose, children }: AmountDialogProps) {
  const reservePage = useHost().link('marketplace.reserve@1', { id: listingId });
  const estimate = estimateFor(price);
  return (
    <Dialog open onClose={onClose} title="Mortgage amount">
      <div className={ui.stack4}>
        <FactList
          layout="rows"
          className={styles.charge}
          facts={[{ label: 'Property price', value: formatMoney(price), strong: true }]}
        />
        <section className={styles.quote}>
          <h3>Buy with a mortgage</h3>
          <p className={ui.note}>
            {estimate
              ? `With ${usualDownPaymentPercent}% down you would borrow ${formatMoney(price - estimate.downPayment)}: about ${formatExact(estimate.payment)} a month at ${defaultRate}% over ${defaultYears} years.`
              : `The calculator covers properties from ${formatRange(valueLimits)}.`}
          </p>
          <ButtonLink to={calculatorPath(price, estimate?.downPayment)} icon={Calculator}>
            Calculate my mortgage
          </ButtonLink>
        </section>
        {reservePage && (
          <section className={`${styles.quote} ${styles.reservation}`}>
            <h3>Reserve it</h3>
            <p className={ui.note}>Ask the lister to hold it for seven days. It is free.</p>
            <ButtonLink to={reservePage} variant="secondary">
              Ask to reserve
            </ButtonLink>
          </section>
        )}
        {children && (
          <section className={styles.reservation}>
            <h3>Try paying for this sample</h3>
            {children}
          </section>
        )}
      </div>
    </Dialog>
  );
}
