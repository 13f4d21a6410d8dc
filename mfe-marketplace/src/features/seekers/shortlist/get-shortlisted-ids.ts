import { followLists } from '../../../shared/follow-lists';
import { shortlistApi, type ListName } from './lists';

export const shortlistedIdsApi = shortlistApi.injectEndpoints({
  endpoints: (build) => ({
    shortlistedIds: build.query<Record<ListName, number[]>, undefined>({
      query: () => (supabase) => supabase.rpc('shortlisted_ids', undefined, { get: true }),
      providesTags: ['Shortlist'],
      onCacheEntryAdded: followLists,
    }),
  }),
});
