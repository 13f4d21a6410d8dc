import { rpc } from '@efie/contract';
import type { Database } from '@efie/supabase/types';
import { api } from '../../../../api';
import type { EditableListing, ListingFields, SaveAnswer } from '../types';

type Json = Database['public']['Functions']['save_listing']['Args']['changes'];

export interface SaveRequest {
  id: number;
  revision: string;
  changes: Partial<ListingFields>;
  publish: boolean;
}

export const { useEditableListingQuery, useStartListingMutation, useSaveListingMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      editableListing: build.query({
        query: rpc('editable_listing', { get: true }),
        // An editor must open on the listing as it is now.
        keepUnusedDataFor: 0,
      }),
      startListing: build.mutation<
        EditableListing,
        { key: string; fields: Partial<ListingFields> }
      >({
        query:
          ({ key, fields }) =>
          (supabase) =>
            supabase.rpc('start_listing', { draft_key: key, fields: fields as Json }),
        invalidatesTags: (listing) => (listing ? ['Listings'] : []),
      }),
      saveListing: build.mutation<SaveAnswer, SaveRequest>({
        query:
          ({ id, changes, ...request }) =>
          (supabase) =>
            supabase.rpc('save_listing', { ...request, listing_id: id, changes: changes as Json }),
        invalidatesTags: (answer) => (answer ? ['Listings'] : []),
      }),
    }),
  });
