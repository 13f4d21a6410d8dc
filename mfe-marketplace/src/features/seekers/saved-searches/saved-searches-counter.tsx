import { CounterTile } from '@efie/shared-ui';
import { BellPlus } from 'lucide-react';
import { followLists } from '../../../shared/follow-lists';
import { useTabPath } from '../../../shared/use-tab-path';
import { withStore } from '../../../with-store';
import { savedSearchApi } from './saved-search';

// The list itself would run every search to count its matches.
const { useSavedSearchIdsQuery } = savedSearchApi.injectEndpoints({
  endpoints: (build) => ({
    savedSearchIds: build.query<{ id: number }[], undefined>({
      query: () => (supabase) => supabase.from('saved_searches').select('id'),
      providesTags: ['SavedSearch'],
      onCacheEntryAdded: followLists,
    }),
  }),
});

function SavedSearchesCounter() {
  const { data, ...query } = useSavedSearchIdsQuery(undefined);
  return (
    <CounterTile
      label="Saved Searches"
      icon={BellPlus}
      to={useTabPath('saved-searches')}
      count={data?.length}
      query={query}
    />
  );
}

export default withStore(SavedSearchesCounter);
