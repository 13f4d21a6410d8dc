import { useHost } from '@efie/contract';
import { EmptyState, Pending, pluralise, ui } from '@efie/shared-ui';
import { Landmark } from 'lucide-react';
import { useLendersQuery } from '../../shared/lenders';
import type { PersonalFigures } from '../../shared/personal-figures';
import type { Calculation } from '../../shared/loan/calculate';
import { writeForm } from '../../shared/loan/read-form';
import { typedAmount } from '../../shared/loan/typed-amount';
import styles from './lenders.module.css';
import { fits, rankOffers } from './offer';
import { OfferCard } from './offer-card';

interface LenderComparisonProps {
  calculation: Calculation;
  figures: PersonalFigures;
}

function Offers({ calculation: { inputs }, figures }: LenderComparisonProps) {
  const { link } = useHost();
  const { data: lenders, ...query } = useLendersQuery(undefined);

  if (!lenders) {
    return <Pending query={query} height={240} title="Failed to load the lenders" />;
  }
  if (lenders.length === 0) {
    return (
      <EmptyState
        icon={Landmark}
        headingLevel={3}
        title="No lenders are listed yet"
        text="Ask your bank for its rate, and enter it above."
      />
    );
  }

  const income = typedAmount(figures, 'income', 'Your income', 'Each month, to check eligibility');
  const debts = typedAmount(figures, 'debts', 'Your other repayments', 'Each month');
  const offers = rankOffers(lenders, inputs, {
    income: income.value ?? 0,
    debts: debts.value ?? 0,
  });

  return (
    <>
      <div className={styles.earnings}>
        {income.field}
        {debts.field}
      </div>
      <p role="status">
        This loan meets the terms of{' '}
        <strong>
          {offers.filter(fits).length} of {pluralise(offers.length, 'lender')}
        </strong>
        {income.value ? '.' : ', before your income is checked.'}
      </p>
      <ul aria-label="Lenders" className={styles.offers}>
        {offers.map((offer) => (
          <OfferCard
            key={offer.lender.id}
            offer={offer}
            applyAt={link('mortgage.application@1', {
              ...writeForm(inputs, ''),
              lender: String(offer.lender.id),
            })}
          />
        ))}
      </ul>
      <p className={ui.note}>
        {lenders.some((lender) => lender.is_sample) &&
          'Lenders marked Sample are fictional, and so are their rates. '}
        The total cost is every monthly payment and the processing fee. Rates change, and only a
        lender can make you an offer.
      </p>
    </>
  );
}

export default function LenderComparison(props: LenderComparisonProps) {
  return (
    <div className={styles.comparison}>
      <Offers {...props} />
    </div>
  );
}
