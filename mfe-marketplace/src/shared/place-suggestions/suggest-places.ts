import { rpc } from '@efie/contract';
import { api } from '../../api';

export interface PlaceSuggestion {
  id: number;
  slug: string;
  label: string;
  /** The typed text, completed with this place. */
  search: string;
}

export const { useSuggestPlacesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    suggestPlaces: build.query({ query: rpc('suggest_places', { get: true }) }),
  }),
});
