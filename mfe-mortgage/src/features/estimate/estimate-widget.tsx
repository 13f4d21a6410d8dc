import { useHost, type Slots } from '@efie/contract';
import { ButtonLink, Card, formatCompactMoney, toCedis } from '@efie/shared-ui';
import { Calculator } from 'lucide-react';
import { useId } from 'react';
import { formatExact, formatRange } from '../../shared/format';
import {
  defaultRate,
  defaultYears,
  usualDownPaymentPercent,
  valueLimits,
} from '../../shared/terms';
import { estimateFor } from './estimate';
import styles from './estimate-widget.module.css';

export default function EstimateWidget({ price, city }: Slots['listing.finance@1']) {
  const headingId = useId();
  const estimate = estimateFor(price);
  const calculator = useHost().link('mortgage.calculator@1', {
    ...(estimate && { amount: toCedis(price), downPayment: toCedis(estimate.downPayment) }),
    city: city ?? undefined,
  });

  return (
    <Card as="section" aria-labelledby={headingId} className={styles.widget}>
      <h2 id={headingId}>Mortgage estimate</h2>
      {estimate ? (
        <>
          <p>
            <strong>{formatExact(estimate.payment)}</strong> a month
          </p>
          <p>
            With {usualDownPaymentPercent}% down ({formatCompactMoney(estimate.downPayment)}), at{' '}
            {defaultRate}% over {defaultYears} years. Not an offer of a loan.
          </p>
        </>
      ) : (
        <p>
          There is no estimate for this price. The calculator covers properties from{' '}
          {formatRange(valueLimits)}.
        </p>
      )}
      {calculator && (
        <ButtonLink
          to={calculator}
          variant="secondary"
          icon={Calculator}
          block
          className={styles.link}
        >
          Open the calculator
        </ButtonLink>
      )}
    </Card>
  );
}
