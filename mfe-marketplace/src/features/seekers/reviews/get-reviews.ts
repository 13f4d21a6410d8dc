import { rpc } from '@efie/contract';
import { reviewsApi, reviewsTag } from './reviews-api';

export const { useReviewsQuery } = reviewsApi.injectEndpoints({
  endpoints: (build) => ({
    reviews: build.query({
      query: rpc('listing_reviews', { get: true }),
      providesTags: (_page, _error, { listing_id }) => reviewsTag(listing_id),
    }),
  }),
});
