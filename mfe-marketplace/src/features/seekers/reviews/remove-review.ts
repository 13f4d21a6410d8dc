import { reviewsApi, reviewsTag } from './reviews-api';

export const { useRemoveReviewMutation } = reviewsApi.injectEndpoints({
  endpoints: (build) => ({
    removeReview: build.mutation<null, number>({
      query: (listingId) => (supabase) => supabase.rpc('remove_review', { listing_id: listingId }),
      invalidatesTags: (_none, error, listingId) => (error ? [] : reviewsTag(listingId)),
    }),
  }),
});
