import { Card, FactList } from '@efie/shared-ui';
import { AdvanceNote } from '../../../../shared/costs/advance-note';
import { moveInFacts } from '../../../../shared/costs/cost-facts';
import { hasUnknownFees } from '../../../../shared/costs/move-in';
import { DetailSection } from '../../../../shared/listing/detail-section';
import type { Listing } from '../../../../shared/listing/types';
import styles from './fact-card.module.css';

export function MoveInCost({ listing }: { listing: Listing }) {
  const hasGaps = listing.cashToMoveIn === null || hasUnknownFees(listing);
  return (
    <DetailSection
      title="Cash to move in"
      note={hasGaps && 'A cost that is not stated may still be charged. Ask before you view.'}
    >
      <Card className={styles.card}>
        <FactList layout="rows" facts={moveInFacts(listing)} />
      </Card>
      <AdvanceNote listing={listing} />
    </DetailSection>
  );
}
