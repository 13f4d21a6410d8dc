import { Alert } from '@efie/shared-ui';
import { formatDuration } from '../duration';
import type { ListingSummary } from '../listing-summary';
import { exceededLimit } from './move-in';

const rentAct =
  'The Rent Act 1963 (Act 220) limits the advance to one month on a monthly tenancy, and six months on a longer one.';

/** Sets the advance against the Rent Act, which is not cited for bare land. */
export function AdvanceNote({ listing }: { listing: ListingSummary }) {
  const { advanceMonths, leaseTermMonths } = listing.terms;
  const limit = exceededLimit(listing);
  const isLand = listing.category === 'Land';
  if (advanceMonths === null || advanceMonths <= 1) return null;

  if (limit) {
    const title = `The advance is over ${limit === 1 ? 'one month' : 'six months'}`;
    return (
      <Alert tone="warning" role="note" title={title}>
        The lister asks for {formatDuration(advanceMonths)} at once. {!isLand && rentAct}
      </Alert>
    );
  }
  // A rent by the month does not tell whether the tenancy is monthly.
  if (isLand || listing.pricePeriod !== 'month' || leaseTermMonths !== null) return null;
  return (
    <Alert role="note" title="The advance is over one month">
      {rentAct} This listing does not say how long the tenancy is.
    </Alert>
  );
}
