import type { SupabaseCall } from '@efie/contract';
import { api } from '../../../../api';
import type { Selection } from '../types';
import type { Action } from './actions';

const filesPerRequest = 1000;

async function deleteListings(supabase: Parameters<SupabaseCall>[0], ids: number[]) {
  const { data, error } = await supabase.rpc('delete_listings', { listing_ids: ids });
  if (error) return { error };

  const { count, files } = data;
  for (const [bucket, paths] of Object.entries(files)) {
    for (let start = 0; start < paths.length; start += filesPerRequest) {
      // The listings are gone either way, so a file that stays is not the lister's failure.
      await supabase.storage.from(bucket).remove(paths.slice(start, start + filesPerRequest));
    }
  }
  return { data: count, error };
}

export const { useSendChangeMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    /** Answers with how many listings it changed. */
    sendChange: build.mutation<number, { action: Action; seen: Selection }>({
      query:
        ({ action, seen }) =>
        (supabase) => {
          const ids = Object.keys(seen).map(Number);
          if (action === 'delete') return deleteListings(supabase, ids);
          return action === 'confirm'
            ? supabase.rpc('confirm_listings', { listing_ids: ids })
            : supabase.rpc('set_listing_status', { seen, new_status: action });
        },
    }),
  }),
});
