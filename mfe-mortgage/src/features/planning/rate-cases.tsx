import { formatCompactMoney, Table } from '@efie/shared-ui';
import { formatExact, formatPercent } from '../../shared/format';
import type { Calculation } from '../../shared/loan/calculate';
import styles from './planning.module.css';
import { rateCases, rateShift } from './what-if';

export function RateCases({ calculation }: { calculation: Calculation }) {
  function difference({ inputs, monthly }: Calculation) {
    if (inputs.rate === calculation.inputs.rate) return 'Your rate';
    const change = monthly.total - calculation.monthly.total;
    return `${formatExact(Math.abs(change))} ${change < 0 ? 'less' : 'more'}`;
  }

  return (
    <div className={styles.column}>
      <h3>If the rate moves {rateShift} points</h3>
      <Table
        caption="Payments at other rates"
        hideCaption
        rows={rateCases(calculation)}
        rowKey={({ inputs }) => inputs.rate}
        columns={[
          { header: 'Rate', cell: ({ inputs }) => formatPercent(inputs.rate) },
          {
            header: 'Each month',
            numeric: true,
            cell: (other) => (
              <>
                {formatExact(other.monthly.total)}{' '}
                <span className={styles.change}>{difference(other)}</span>
              </>
            ),
          },
          {
            header: 'Interest',
            numeric: true,
            cell: ({ totalInterest }) => formatCompactMoney(totalInterest),
          },
        ]}
      />
    </div>
  );
}
