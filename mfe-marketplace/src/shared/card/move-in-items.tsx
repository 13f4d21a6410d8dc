import { FactList } from '@efie/shared-ui';
import { AdvanceNote } from '../costs/advance-note';
import { moveInFacts } from '../costs/cost-facts';
import { hasUnknownFees } from '../costs/move-in';
import type { ListingSummary } from '../listing-summary';
import styles from './card-move-in.module.css';

export default function MoveInItems({ listing }: { listing: ListingSummary }) {
  return (
    <div className={styles.items}>
      <FactList layout="rows" facts={moveInFacts(listing)} />
      <AdvanceNote listing={listing} />
      {hasUnknownFees(listing) && (
        <p className={styles.note}>A fee that is not stated may still be charged.</p>
      )}
    </div>
  );
}
