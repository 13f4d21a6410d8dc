import { rpc } from '@efie/contract';
import { api } from '../../../api';
import type { ListingContact } from '../../../shared/listing/types';
import type { Choices } from './types';

export const { useEditorChoicesQuery, useLastContactQuery, useMatchPlacesMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      editorChoices: build.query<Choices, undefined>({
        query: () => async (supabase) => {
          const [places, amenities, rate] = await Promise.all([
            supabase.rpc('place_list'),
            supabase.from('amenities').select('slug, name').order('id'),
            supabase.from('exchange_rates').select().eq('currency', 'USD').maybeSingle(),
          ]);
          return {
            data: {
              places: places.data ?? [],
              amenities: amenities.data ?? [],
              dollarRate: rate.data?.cedis_per_unit,
            },
            error: places.error ?? amenities.error ?? rate.error,
          };
        },
      }),
      matchPlaces: build.mutation({ query: rpc('match_places') }),

      /** What the lister put on their newest listing that has a contact. */
      lastContact: build.query<ListingContact | null, string>({
        query: (userId) => (supabase) =>
          supabase
            .from('property_contacts')
            .select('name, phone, whatsapp, email, properties!inner(owner_id)')
            .eq('properties.owner_id', userId)
            .order('property_id', { ascending: false })
            .limit(1)
            .maybeSingle(),
        providesTags: ['Listings'],
      }),
    }),
  });
