import { api } from '../../api';

export interface PlaceSuggestion {
  slug: string;
  label: string;
  /** The typed text, completed with this place. */
  search: string;
}

export const { useSuggestPlacesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    suggestPlaces: build.query<PlaceSuggestion[], string>({
      query: (text) => (supabase, signal) =>
        supabase
          .rpc('suggest_places', { typed: text.replaceAll('\0', '') }, { get: true })
          .abortSignal(signal),
    }),
  }),
});
