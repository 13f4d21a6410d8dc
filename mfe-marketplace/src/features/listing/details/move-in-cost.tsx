import { Card, FactList, formatMoney } from '@efie/shared-ui';
import { DetailSection } from '../detail-section';
import type { Listing } from '../types';
import { formatDuration } from './duration';
import styles from './fact-card.module.css';

const stated = (pesewas: number | null) => (pesewas === null ? 'Not stated' : formatMoney(pesewas));

export function MoveInCost({ listing }: { listing: Listing }) {
  const { advance, advanceMonths, deposit, commission, viewingFee } = listing.terms;
  const hasGaps = [advance, deposit, commission, viewingFee].includes(null);
  const advanceLabel = advanceMonths ? `Advance (${formatDuration(advanceMonths)})` : 'Advance';

  return (
    <DetailSection
      title="Cash to move in"
      note={hasGaps && 'A cost that is not stated may still be charged. Ask before you view.'}
    >
      <Card className={styles.card}>
        <FactList
          layout="rows"
          facts={[
            { label: advanceLabel, value: stated(advance) },
            { label: 'Deposit', value: stated(deposit) },
            { label: 'Commission', value: stated(commission) },
            { label: 'Viewing fee', value: stated(viewingFee) },
            {
              label: hasGaps ? 'Total stated' : 'Total',
              value: listing.cashToMoveIn !== null && formatMoney(listing.cashToMoveIn),
              strong: true,
            },
          ]}
        />
      </Card>
    </DetailSection>
  );
}
