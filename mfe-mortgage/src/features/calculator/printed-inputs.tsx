import { FactList } from '@efie/shared-ui';
import { formatExact, formatPercent } from '../../shared/format';
import type { MortgageInputs } from '../../shared/loan/calculate';
import styles from './calculator-page.module.css';

/** Takes the form's place on paper, where "350k" or "20%" would not be clear. */
export function PrintedInputs({ inputs }: { inputs: MortgageInputs }) {
  return (
    <div className={styles.printOnly}>
      <FactList
        layout="rows"
        facts={[
          { label: 'Property value', value: formatExact(inputs.amount) },
          { label: 'Down payment', value: formatExact(inputs.downPayment) },
          { label: 'Interest rate', value: `${formatPercent(inputs.rate)} a year` },
          { label: 'Loan term', value: `${inputs.term} years` },
          { label: 'Tax a year', value: formatExact(inputs.propertyTax) },
          { label: 'Insurance a year', value: formatExact(inputs.homeInsurance) },
        ]}
      />
    </div>
  );
}
