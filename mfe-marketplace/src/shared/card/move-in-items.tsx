import { FactList, ui } from '@efie/shared-ui';
import { AdvanceNote } from '../costs/advance-note';
import { moveInFacts } from '../costs/cost-facts';
import { hasUnknownFees } from '../costs/move-in';
import type { ListingSummary } from '../listing-summary';

export default function MoveInItems({ listing }: { listing: ListingSummary }) {
  return (
    <div className={ui.stack3}>
      <FactList layout="rows" facts={moveInFacts(listing)} />
      <AdvanceNote listing={listing} />
      {hasUnknownFees(listing) && (
        <p className={ui.note}>A fee that is not stated may still be charged.</p>
      )}
    </div>
  );
}
