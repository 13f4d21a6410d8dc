import { useEffect, useRef } from 'react';
import { useApiDispatch } from '../../../api';
import { searchApi } from './get-search-page';
import type { SearchQuery } from '../../../shared/search/search-query';

/** The results of a query. Asking for others aborts a request that has not been answered. */
export function useSearchResults(filters: SearchQuery) {
  const dispatch = useApiDispatch();
  // While the next results load, `data` still holds the last ones.
  const { data, error, isFetching, refetch, requestId } = searchApi.useSearchPageQuery({ filters });
  const latest = useRef<{ requestId: string; abort: () => void }>(undefined);

  useEffect(() => {
    const running = dispatch(searchApi.util.getRunningQueryThunk('searchPage', { filters }));
    if (latest.current?.requestId !== running?.requestId) latest.current?.abort();
    latest.current = running;
  }, [dispatch, filters, requestId]);

  // Going back to an aborted query asks it again.
  const isLoading = isFetching || (!!error && 'name' in error && error.name === 'AbortError');
  return { page: data, isLoading, failure: isLoading ? undefined : error, refetch };
}
