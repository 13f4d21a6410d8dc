import { rpc } from '@efie/contract';
import { reviewsApi, reviewsTag } from './reviews-api';
import type { ReviewPage } from './types';

export const { useReviewsQuery } = reviewsApi.injectEndpoints({
  endpoints: (build) => ({
    reviews: build.query<ReviewPage, { listing_id: number; page: number }>({
      query: rpc('listing_reviews', { get: true }),
      providesTags: (_page, _error, { listing_id }) => reviewsTag(listing_id),
    }),
  }),
});
