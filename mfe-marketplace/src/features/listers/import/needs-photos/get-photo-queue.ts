import type { Supabase } from '@efie/contract';
import { api } from '../../../../api';
import { keptBy } from '../../team/team-api';
import { allPages, pageSize } from '../stored/all-pages';

export interface QueuedListing {
  id: number;
  reference: string | null;
  title: string;
  status: string;
  price: number | null;
}

async function keptRows<Row extends { id: number }>(
  supabase: Supabase,
  userId: string,
  page: (kept: string, after: number) => PromiseLike<{ data: Row[] }>,
) {
  const kept = keptBy(userId, (await supabase.rpc('agency_team').throwOnError()).data);
  return allPages((id) => page(kept, id));
}

const asAnswer = <Data>(rows: Promise<Data>) =>
  rows.then(
    (data) => ({ data, error: null }),
    (error: Error) => ({ error }),
  );

export const { useListingsToPhotographQuery, usePhotographedIdsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    listingsToPhotograph: build.query<QueuedListing[], string>({
      query: (userId) => (supabase) =>
        asAnswer(
          keptRows(supabase, userId, (kept, id) =>
            supabase
              .from('properties')
              .select('id, reference, title, status, price')
              .or(kept)
              .gt('id', id)
              .order('id')
              .limit(pageSize)
              .throwOnError(),
          ),
        ),
    }),
    // Apart from the listings, because this is read again after every photo.
    photographedIds: build.query<number[], string>({
      query: (userId) => (supabase) =>
        asAnswer(
          keptRows(supabase, userId, (kept, id) =>
            supabase
              .from('properties')
              .select('id')
              .or(kept)
              .not('image_url', 'is', null)
              .gt('id', id)
              .order('id')
              .limit(pageSize)
              .throwOnError(),
          ).then((rows) => rows.map(({ id }) => id)),
        ),
      providesTags: ['Listings'],
    }),
  }),
});
