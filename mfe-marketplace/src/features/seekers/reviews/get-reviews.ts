import { reviewsApi, reviewsTag } from './reviews-api';
import type { ReviewPage } from './types';

export const { useReviewsQuery } = reviewsApi.injectEndpoints({
  endpoints: (build) => ({
    reviews: build.query<ReviewPage, { listingId: number; page: number }>({
      query:
        ({ listingId, page }) =>
        (supabase, signal) =>
          supabase
            .rpc('listing_reviews', { listing_id: listingId, page }, { get: true })
            .abortSignal(signal),
      providesTags: (_page, _error, { listingId }) => reviewsTag(listingId),
    }),
  }),
});
