import { ErrorState } from '@efie/shared-ui';
import { useState } from 'react';
import { useReviewsQuery } from './get-reviews';
import { OwnReview } from './own-review';
import { ReviewList } from './review-list';
import { ReviewsSkeleton } from './reviews-skeleton';

export default function ReviewBoard({ listingId }: { listingId: number }) {
  const [page, setPage] = useState(1);
  const { data, isError, isFetching, refetch } = useReviewsQuery({ listing_id: listingId, page });

  const failure = isError && !isFetching && (
    <ErrorState title="Failed to load reviews." headingLevel={3} onRetry={refetch} />
  );
  if (!data) return failure || <ReviewsSkeleton />;

  return (
    <>
      {failure || (
        <ReviewList listingId={listingId} page={data} isBusy={isFetching} onTurn={setPage} />
      )}
      {data.isPublic && !data.isOwnListing && (
        <OwnReview listingId={listingId} review={data.own} onAdded={() => setPage(1)} />
      )}
    </>
  );
}
