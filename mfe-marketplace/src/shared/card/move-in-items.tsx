import { Alert, FactList, formatMoney, pluralise } from '@efie/shared-ui';
import type { ListingSummary } from '../listing-summary';
import styles from './card-move-in.module.css';
import { advanceLimitMonths, hasLongAdvance, hasUnstatedFees } from './move-in';

const stated = (pesewas: number | null) => (pesewas === null ? 'Not stated' : formatMoney(pesewas));

export default function MoveInItems({ listing }: { listing: ListingSummary }) {
  const { advance, advanceMonths, deposit, commission, viewingFee } = listing.terms;
  const hasGaps = hasUnstatedFees(listing);

  return (
    <div className={styles.items}>
      <FactList
        layout="rows"
        facts={[
          {
            label: advanceMonths ? `Advance (${pluralise(advanceMonths, 'month')})` : 'Advance',
            value: stated(advance),
          },
          { label: 'Deposit', value: stated(deposit) },
          { label: 'Commission', value: stated(commission) },
          { label: 'Viewing fee', value: stated(viewingFee) },
          {
            label: hasGaps ? 'Total stated' : 'Total',
            value: stated(listing.cashToMoveIn),
            strong: true,
          },
        ]}
      />
      {hasLongAdvance(listing) && (
        <Alert tone="warning" role="note">
          The advance is over {advanceLimitMonths} months
          {listing.category !== 'Land' && ', which is the most that the Rent Act allows'}.
        </Alert>
      )}
      {hasGaps && <p className={styles.note}>A fee that is not stated may still be charged.</p>}
    </div>
  );
}
