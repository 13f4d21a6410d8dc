import { useDeferredValue } from 'react';
import { lazyPart } from '../../../shared/lazy-part';
import { DetailSection } from '../../../shared/listing/detail-section';
import { ReviewsSkeleton } from './reviews-skeleton';

const ReviewBoard = lazyPart({
  load: () => import(/* webpackChunkName: 'reviews' */ './review-board'),
  placeholder: <ReviewsSkeleton />,
  failure: 'Failed to load reviews.',
});

/** Its code and its data are fetched after the page's first content. */
export function Reviews({ listingId }: { listingId: number }) {
  const hasPainted = useDeferredValue(true, false);
  return (
    <DetailSection id="reviews" title="Reviews">
      {hasPainted ? <ReviewBoard key={listingId} listingId={listingId} /> : <ReviewsSkeleton />}
    </DetailSection>
  );
}
