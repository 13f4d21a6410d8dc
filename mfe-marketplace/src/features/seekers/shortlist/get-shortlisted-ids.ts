import { rpc } from '@efie/contract';
import { useEffect } from 'react';
import { useSelector } from 'react-redux';
import { useApiDispatch } from '../../../api';
import { followLists } from '../../../shared/follow-lists';
import { shortlistApi, type ListName } from './lists';

export const shortlistedIdsApi = shortlistApi.injectEndpoints({
  endpoints: (build) => ({
    shortlistedIds: build.query({
      query: rpc('shortlisted_ids', { get: true }),
      providesTags: ['Shortlist'],
      onCacheEntryAdded: followLists,
    }),
  }),
});

const { shortlistedIds } = shortlistedIdsApi.endpoints;
const selectIds = shortlistedIds.select(undefined);

/** Undefined until the lists are read. It shares one selector, as a page of cards calls it dozens of times. */
export function useIsShortlisted(list: ListName, id: number, userId?: string) {
  const dispatch = useApiDispatch();
  // The cache is emptied when the user changes.
  useEffect(() => {
    if (!userId) return;
    const subscription = dispatch(shortlistedIds.initiate(undefined));
    return () => subscription.unsubscribe();
  }, [dispatch, userId]);
  return useSelector((state: Parameters<typeof selectIds>[0]) =>
    userId ? selectIds(state).data?.[list].includes(id) : undefined,
  );
}
