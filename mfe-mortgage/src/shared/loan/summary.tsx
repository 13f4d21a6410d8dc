import { Alert, FactList, type Fact } from '@efie/shared-ui';
import { formatExact, formatRange } from '../format';
import { isWithin, usualLoans } from '../terms';
import type { Calculation } from './calculate';
import styles from './summary.module.css';

function monthlyParts({ repayment, tax, insurance, total }: Calculation['monthly']): Fact[] {
  if (total === repayment) return [];
  return [
    { label: 'Repayment a month', value: formatExact(repayment) },
    { label: 'Tax a month', value: tax > 0 && formatExact(tax) },
    { label: 'Insurance a month', value: insurance > 0 && formatExact(insurance) },
  ];
}

export function Summary({ calculation }: { calculation: Calculation }) {
  const { inputs, monthly, loanAmount, totalInterest, totalPayment } = calculation;
  return (
    <>
      <p role="status" className={styles.payment}>
        Monthly payment <strong>{formatExact(monthly.total)}</strong> for {inputs.term} years
      </p>
      <FactList
        layout="rows"
        facts={[
          ...monthlyParts(monthly),
          { label: 'Loan amount', value: formatExact(loanAmount) },
          { label: 'Total interest', value: formatExact(totalInterest) },
          { label: 'Total payment', value: formatExact(totalPayment), strong: true },
        ]}
      />
      {!isWithin(loanAmount, usualLoans) && (
        <Alert>
          This loan is outside the usual range of {formatRange(usualLoans)}, so fewer lenders may
          offer it.
        </Alert>
      )}
    </>
  );
}
