import { rpc } from '@efie/contract';
import { api } from '../../../api';
import type { ListingStatus } from '../../../shared/listing-summary';

export interface AvailabilityQuestion {
  /** 0 for a link that is not valid. */
  total: number;
  listings: { id: number; title: string; reference: string | null; status: ListingStatus }[];
}

export const { useAvailabilityQuestionQuery, useAnswerAvailabilityMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    // By POST, which keeps the token out of the backend's log.
    availabilityQuestion: build.query({
      query: rpc('availability_question'),
      providesTags: ['Listings'],
    }),
    answerAvailability: build.mutation({
      query: rpc('answer_availability'),
      invalidatesTags: ['Listings'],
    }),
  }),
});
