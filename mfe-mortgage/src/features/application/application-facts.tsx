import { FactList, formatMoney, formatPhone, SampleBadge } from '@efie/shared-ui';
import { formatExact, formatPercent } from '../../shared/format';
import { monthlyPayment } from '../../shared/schedule';
import styles from './application.module.css';
import type { Application } from './types';

const loanOf = ({ property_value, down_payment, interest_rate, loan_term }: Application) => ({
  amount: property_value - down_payment,
  rate: interest_rate,
  months: loan_term * 12,
});

export function describeLoan(application: Application) {
  const { amount, rate } = loanOf(application);
  return `${formatMoney(amount)} at ${formatPercent(rate)} over ${application.loan_term} years`;
}

export function ApplicationFacts({ application }: { application: Application }) {
  const { lender_name, lender_is_sample, notes } = application;
  const lender = (
    <>
      {lender_name ?? 'No preference'} {lender_is_sample && <SampleBadge />}
    </>
  );
  return (
    <>
      <FactList
        className={styles.typed}
        facts={[
          { label: 'Property value', value: formatMoney(application.property_value) },
          { label: 'Down payment', value: formatMoney(application.down_payment) },
          { label: 'Repayment a month', value: formatExact(monthlyPayment(loanOf(application))) },
          { label: 'Lender', value: lender },
          { label: 'Processing fee', value: formatExact(application.fee) },
          { label: 'Full name', value: application.full_name },
          { label: 'Phone number', value: formatPhone(application.phone) },
          { label: 'Employment', value: application.employment },
          { label: 'Monthly income', value: formatMoney(application.monthly_income) },
          { label: 'Other repayments', value: formatMoney(application.monthly_debts) },
        ]}
      />
      {notes && <blockquote className={styles.notes}>{notes}</blockquote>}
    </>
  );
}
