import { Alert, FactList, ui } from '@efie/shared-ui';
import { formatExact, formatPercent } from '../../shared/format';
import { calculate } from '../../shared/loan/calculate';
import type { ApplicationReading } from './read-application';

export function LoanSummary({ reading: { loan, lender } }: { reading: ApplicationReading }) {
  if (!loan) return <p className={ui.note}>Fill in your loan to see its payment and fee.</p>;
  const { loanAmount, monthly } = calculate(loan.inputs);

  return (
    <>
      <FactList
        layout="rows"
        facts={[
          { label: 'Loan amount', value: formatExact(loanAmount) },
          {
            label: 'Rate',
            value: `${formatPercent(loan.inputs.rate)} for ${loan.inputs.term} years`,
          },
          { label: 'Repayment a month', value: formatExact(monthly.repayment), strong: true },
          { label: 'Processing fee', value: formatExact(loan.fee) },
        ]}
      />
      {loan.obstacles.length > 0 && (
        <Alert title="This is outside the lender’s terms">
          {loan.obstacles.join('. ')}. You can still apply.
        </Alert>
      )}
      {lender?.is_sample && (
        <p className={ui.note}>{lender.name} is a fictional lender, shown as a sample.</p>
      )}
    </>
  );
}
