import { rpc } from '@efie/contract';
import { reviewsApi, reviewsTag } from './reviews-api';

const invalidatesTags = (_none: unknown, error: unknown, { listing_id }: { listing_id: number }) =>
  error ? [] : reviewsTag(listing_id);

export const { useSaveReviewMutation, useRemoveReviewMutation } = reviewsApi.injectEndpoints({
  endpoints: (build) => ({
    saveReview: build.mutation({
      query: rpc('save_review'),
      invalidatesTags,
    }),
    removeReview: build.mutation({
      query: rpc('remove_review'),
      invalidatesTags,
    }),
  }),
});
