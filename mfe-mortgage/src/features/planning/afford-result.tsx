import { useHost } from '@efie/contract';
import { Alert, Button, ButtonLink, FactList, formatMoney, toCedis } from '@efie/shared-ui';
import { formatExact } from '../../shared/format';
import { valueLimits } from '../../shared/terms';
import type { City } from '../../shared/loan/cities';
import summaryStyles from '../../shared/loan/summary.module.css';
import type { Affordable } from './afford';

interface AffordResultProps {
  result: Affordable;
  city: City | undefined;
  onUse: (changes: Record<string, string>) => void;
}

const limits = {
  income: 'Your income limits the loan',
  savings: 'Your savings limit the price',
};

export function AffordResult({ result, city, onUse }: AffordResultProps) {
  const { price, deposit, fees, loan, payment, largestLoan, limit } = result;
  const maxPrice = toCedis(price);
  const homes = useHost().link('marketplace.search@1', {
    type: 'buy',
    propertyType: 'home',
    location: city?.value,
    maxPrice,
  });

  if (price < valueLimits.least) {
    return (
      <Alert>
        {largestLoan === 0
          ? 'Your debts and other costs leave no room for a mortgage payment.'
          : `Your income could carry a loan of ${formatMoney(largestLoan, { decimals: 'never' })}, ` +
            `but a home of ${formatMoney(valueLimits.least)} needs more savings.`}
      </Alert>
    );
  }

  return (
    <>
      <p role="status" className={summaryStyles.payment}>
        You could afford up to <strong>{formatMoney(price)}</strong> {limits[limit]}
      </p>
      <FactList
        layout="rows"
        facts={[
          { label: 'Deposit', value: formatExact(deposit) },
          { label: 'Stamp duty and fees', value: formatExact(fees) },
          { label: 'Loan', value: formatExact(loan) },
          { label: 'Repayment a month', value: formatExact(payment) },
        ]}
      />
      {homes && <ButtonLink to={homes}>See these homes in {city?.label ?? 'Ghana'}</ButtonLink>}
      {loan > 0 && (
        <Button
          variant="secondary"
          onClick={() => onUse({ amount: String(maxPrice), downPayment: String(toCedis(deposit)) })}
        >
          Use this price above
        </Button>
      )}
    </>
  );
}
