import { rpc } from '@efie/contract';
import { followLists } from '../../../shared/follow-lists';
import { shortlistApi } from './lists';

export const shortlistedIdsApi = shortlistApi.injectEndpoints({
  endpoints: (build) => ({
    shortlistedIds: build.query({
      query: rpc('shortlisted_ids', { get: true }),
      providesTags: ['Shortlist'],
      onCacheEntryAdded: followLists,
    }),
  }),
});
