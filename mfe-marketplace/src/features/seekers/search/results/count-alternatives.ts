import { api } from '../../../../api';
import type { SearchQuery } from '../../../../shared/search/search-query';

export const { useCountAlternativesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    countAlternatives: build.query<number[], { filters: SearchQuery; changes: SearchQuery[] }>({
      query:
        ({ filters, changes }) =>
        (supabase, signal) =>
          supabase
            .rpc(
              'count_alternatives',
              { filters: JSON.stringify(filters), changes: JSON.stringify(changes) },
              { get: true },
            )
            .abortSignal(signal),
    }),
  }),
});
