import { FactList, pluralise } from '@efie/shared-ui';
import { formatExact } from '../../shared/format';
import type { PersonalFigures } from '../../shared/personal-figures';
import type { Calculation } from '../../shared/loan/calculate';
import styles from './planning.module.css';
import { typedAmount } from '../../shared/loan/typed-amount';
import { payExtra } from './what-if';

function formatMonths(months: number) {
  const years = months >= 12 && pluralise(Math.floor(months / 12), 'year');
  const rest = (months % 12 > 0 || !years) && pluralise(months % 12, 'month');
  return [years, rest].filter(Boolean).join(' ');
}

interface ExtraPaymentsProps {
  calculation: Calculation;
  figures: PersonalFigures;
}

export function ExtraPayments({ calculation, figures }: ExtraPaymentsProps) {
  const monthly = typedAmount(figures, 'extraMonthly', 'Extra each month', 'On top of the payment');
  const yearly = typedAmount(figures, 'extraYearly', 'Extra once a year', 'Such as from a bonus');
  const sooner =
    monthly.value !== undefined &&
    yearly.value !== undefined &&
    monthly.value + yearly.value > 0 &&
    payExtra(calculation, { monthly: monthly.value, yearly: yearly.value });

  return (
    <div className={styles.column}>
      <h3>If you pay extra</h3>
      {monthly.field}
      {yearly.field}
      <div aria-live="polite">
        {sooner && (
          <FactList
            layout="rows"
            facts={[
              { label: 'Paid off in', value: formatMonths(sooner.months) },
              {
                label: 'Sooner by',
                value: formatMonths(calculation.months.length - sooner.months),
              },
              {
                label: 'Interest saved',
                value: formatExact(calculation.totalInterest - sooner.interest),
                strong: true,
              },
            ]}
          />
        )}
      </div>
      <p className={styles.note}>Ask your lender whether early repayment carries a charge.</p>
    </div>
  );
}
