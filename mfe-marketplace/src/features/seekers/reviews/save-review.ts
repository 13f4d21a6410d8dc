import type { ReviewValues } from './review-rules';
import { reviewsApi, reviewsTag } from './reviews-api';

export const { useSaveReviewMutation } = reviewsApi.injectEndpoints({
  endpoints: (build) => ({
    saveReview: build.mutation<null, ReviewValues & { listingId: number }>({
      query:
        ({ listingId, rating, text }) =>
        (supabase) =>
          supabase.rpc('save_review', { listing_id: listingId, rating, review_text: text }),
      invalidatesTags: (_none, error, { listingId }) => (error ? [] : reviewsTag(listingId)),
    }),
  }),
});
