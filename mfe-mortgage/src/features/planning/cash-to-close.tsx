import { FactList, formatDate } from '@efie/shared-ui';
import type { FeeBand } from '../../shared/fees';
import { formatExact, formatPercent } from '../../shared/format';
import { usualDownPaymentPercent } from '../../shared/terms';
import type { MortgageInputs } from '../../shared/loan/calculate';
import { closingCosts } from './closing-costs';
import styles from './planning.module.css';
import { WithFees } from './with-fees';

function Costs({ inputs, bands }: { inputs: MortgageInputs; bands: FeeBand[] }) {
  const { fees, total, most } = closingCosts(inputs.amount, inputs.downPayment, bands);
  const dates = fees.map(({ band }) => band.stated_on).sort();
  const span = [...new Set([...dates.slice(0, 1), ...dates.slice(-1)])];

  return (
    <>
      <FactList
        layout="rows"
        facts={[
          { label: 'Deposit', value: formatExact(inputs.downPayment) },
          ...fees.map(({ label, base, band, amount }) => ({
            label: `${label}, ${formatPercent(band.percent)} of the ${base}`,
            value: formatExact(amount),
          })),
          { label: 'Cash needed', value: formatExact(total), strong: true },
        ]}
      />
      <div className={styles.column}>
        {inputs.downPayment === 0 && (
          <p>
            You have entered no down payment. Lenders usually ask for {usualDownPaymentPercent}%.
          </p>
        )}
        {most > total && (
          <p>
            {fees
              .filter((fee) => fee.most > fee.amount)
              .map(
                ({ label, base, band }) =>
                  `${label} can reach ${formatPercent(band.highest_percent ?? 0)} of the ${base}. `,
              )}
            You would then need <strong>{formatExact(most)}</strong>.
          </p>
        )}
        <p className={styles.note}>
          {span.length > 0 &&
            `Fees as entered on ${span.map((day) => formatDate(day)).join(' to ')}. `}
          Confirm them with your lender and lawyer, and ask whether the price includes VAT.
        </p>
      </div>
    </>
  );
}

export function CashToClose({ inputs }: { inputs: MortgageInputs }) {
  return <WithFees>{(bands) => <Costs inputs={inputs} bands={bands} />}</WithFees>;
}
