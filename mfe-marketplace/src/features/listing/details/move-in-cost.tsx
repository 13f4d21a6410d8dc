import { Alert, Card, FactList, formatMoney } from '@efie/shared-ui';
import { DetailSection } from '../detail-section';
import type { Listing } from '../types';
import { formatDuration } from './duration';
import styles from './fact-card.module.css';
import { hasUnstatedCosts, longAdvanceMonths } from './move-in-terms';

const stated = (pesewas: number | null) => (pesewas === null ? 'Not stated' : formatMoney(pesewas));

function advanceLabel({ pricePeriod, terms }: Listing) {
  if (pricePeriod === 'term') return 'Advance (the whole term)';
  return terms.advanceMonths ? `Advance (${formatDuration(terms.advanceMonths)})` : 'Advance';
}

export function MoveInCost({ listing }: { listing: Listing }) {
  const { terms, cashToMoveIn } = listing;
  const hasGaps = hasUnstatedCosts(terms);
  const longAdvance = longAdvanceMonths(listing);

  return (
    <DetailSection
      title="Cash to move in"
      note={hasGaps && 'A cost that is not stated may still be charged. Ask before you view.'}
    >
      <Card className={styles.card}>
        <FactList
          layout="rows"
          facts={[
            { label: advanceLabel(listing), value: stated(terms.advance) },
            { label: 'Deposit', value: stated(terms.deposit) },
            { label: 'Commission', value: stated(terms.commission) },
            { label: 'Viewing fee', value: stated(terms.viewingFee) },
            {
              label: hasGaps && cashToMoveIn !== null ? 'Total stated' : 'Total',
              value: stated(cashToMoveIn),
              strong: true,
            },
          ]}
        />
      </Card>
      {longAdvance && (
        <Alert tone="warning" role="note" title="The advance is over six months">
          The lister asks for {formatDuration(longAdvance)} at once.
          {listing.category !== 'Land' &&
            ' The Rent Act 1963 (Act 220) limits an advance on rent to six months, so you can ask to pay less.'}
        </Alert>
      )}
    </DetailSection>
  );
}
