import { formatPercent } from '../../shared/format';
import type { PersonalFigures } from '../../shared/personal-figures';
import { usualDownPaymentPercent, usualIncomePercent } from '../../shared/terms';
import type { City } from '../../shared/loan/cities';
import type { Fields } from '../../shared/loan/read-form';
import { afford } from './afford';
import { AffordResult } from './afford-result';
import styles from './planning.module.css';
import { typedAmount } from '../../shared/loan/typed-amount';
import { WithFees } from './with-fees';

export interface AffordToolProps {
  figures: PersonalFigures;
  fields: Fields;
  city: City | undefined;
  onUsePrice: (changes: Record<string, string>) => void;
}

export function AffordTool({ fields, city, onUsePrice, figures }: AffordToolProps) {
  const income = typedAmount(figures, 'income', 'Monthly income', 'After tax, for all who borrow');
  const debts = typedAmount(figures, 'debts', 'Monthly debts', 'What you repay on other loans');
  const savings = typedAmount(figures, 'savings', 'Savings', 'For the deposit and the fees');
  const { rate, term, propertyTax, homeInsurance } = fields;
  const isFaulty = [income, debts, savings, rate, term, propertyTax, homeInsurance].some(
    ({ value }) => value === undefined,
  );
  const means = {
    income: income.value ?? 0,
    debts: debts.value ?? 0,
    savings: savings.value ?? 0,
    taxAndInsurance: Math.ceil(((propertyTax.value ?? 0) + (homeInsurance.value ?? 0)) / 12),
  };
  const years = term.value ?? 0;
  const terms = { rate: rate.value ?? 0, months: years * 12 };

  function answer() {
    if (isFaulty) return <p className={styles.note}>Correct the marked field to see a price.</p>;
    if (means.income === 0) return <p className={styles.note}>Enter your income to see a price.</p>;
    return (
      <>
        <WithFees>
          {(bands) => (
            <AffordResult result={afford(means, terms, bands)} city={city} onUse={onUsePrice} />
          )}
        </WithFees>
        <p className={styles.note}>
          At {formatPercent(terms.rate)} over {years} years, with at least {usualDownPaymentPercent}
          % down and the lowest usual fees. Your home and other debts take up to{' '}
          {usualIncomePercent}% of your income.
        </p>
      </>
    );
  }

  return (
    <>
      <div className={styles.column}>
        {income.field}
        {debts.field}
        {savings.field}
      </div>
      <div className={styles.column}>{answer()}</div>
    </>
  );
}
