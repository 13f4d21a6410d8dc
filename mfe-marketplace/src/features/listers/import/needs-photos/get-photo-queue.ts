import { api } from '../../../../api';
import { allPages, pageSize } from '../stored/all-pages';

export interface QueuedListing {
  id: number;
  reference: string | null;
  title: string;
  status: string;
  price: number | null;
}

const asAnswer = <Data>(rows: Promise<Data>) =>
  rows.then(
    (data) => ({ data, error: null }),
    (error: Error) => ({ error }),
  );

export const { useListingsToPhotographQuery, usePhotographedIdsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    listingsToPhotograph: build.query<QueuedListing[], string>({
      query: (ownerId) => (supabase) =>
        asAnswer(
          allPages((id) =>
            supabase
              .from('properties')
              .select('id, reference, title, status, price')
              .eq('owner_id', ownerId)
              .gt('id', id)
              .order('id')
              .limit(pageSize)
              .throwOnError(),
          ),
        ),
    }),
    // Apart from the listings, because this is read again after every photo.
    photographedIds: build.query<number[], string>({
      query: (ownerId) => (supabase) =>
        asAnswer(
          allPages((id) =>
            supabase
              .from('properties')
              .select('id')
              .eq('owner_id', ownerId)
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
