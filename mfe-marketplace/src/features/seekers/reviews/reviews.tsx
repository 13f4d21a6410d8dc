import { useAuth } from '@efie/contract';
import { NeedsScript, useMediaQuery } from '@efie/shared-ui';
import { lazyPart } from '../../../shared/lazy-part';
import { DetailSection } from '../../../shared/listing/detail-section';
import { useNearViewport } from '../../../shared/use-near-viewport';
import { ReviewsSkeleton } from './reviews-skeleton';

const ReviewBoard = lazyPart({
  load: () => import(/* webpackChunkName: 'reviews' */ './review-board'),
  placeholder: <ReviewsSkeleton />,
  failure: 'Failed to load reviews.',
});

/** On a visitor's phone, its code and its data are fetched once it is near the screen. */
export function Reviews({ listingId }: { listingId: number }) {
  const { watch, isNear } = useNearViewport();
  // A member may have a review waiting to be posted.
  const isWanted = [useAuth().user, useMediaQuery('(width >= 64rem)')].some(Boolean);
  return (
    <DetailSection id="reviews" title="Reviews" ref={watch}>
      {isNear || isWanted ? (
        <ReviewBoard key={listingId} listingId={listingId} />
      ) : (
        <>
          <NeedsScript />
          <ReviewsSkeleton />
        </>
      )}
    </DetailSection>
  );
}
