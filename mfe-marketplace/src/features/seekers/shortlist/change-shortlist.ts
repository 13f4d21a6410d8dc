import { shortlistedIdsApi } from './get-shortlisted-ids';
import type { ListName } from './lists';

export interface ShortlistChange {
  list: ListName;
  ids: number[];
  /** The state wanted, not a toggle, so that repeating a change does no harm. */
  isListed: boolean;
}

export const changeShortlistApi = shortlistedIdsApi.injectEndpoints({
  endpoints: (build) => ({
    changeShortlist: build.mutation<null, ShortlistChange>({
      query:
        ({ list, ids, isListed }) =>
        (supabase) =>
          isListed
            ? supabase.from(list).upsert(
                ids.map((id) => ({ property_id: id })),
                { onConflict: 'user_id,property_id', ignoreDuplicates: true },
              )
            : supabase.from(list).delete().in('property_id', ids),
      invalidatesTags: ['Shortlist'],
      // The controls change together with the toast, without waiting to read the lists again.
      async onQueryStarted({ list, ids, isListed }, { dispatch, queryFulfilled }) {
        if (!(await queryFulfilled.catch(() => undefined))) return;
        dispatch(
          shortlistedIdsApi.util.updateQueryData('shortlistedIds', undefined, (lists) => {
            const others = lists[list].filter((id) => !ids.includes(id));
            lists[list] = isListed ? [...others, ...ids] : others;
          }),
        );
      },
    }),
  }),
});
