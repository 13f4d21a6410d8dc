import type { Supabase } from '@efie/contract';
import { api } from '../../../api';
import type { ListingContact } from '../../../shared/listing/types';
import type { Choices } from './types';

const pageSize = 1000;

/** In pages, because the API cuts a longer answer short without saying so. */
async function allPlaces(supabase: Supabase) {
  const rows = [];
  for (;;) {
    const { data, error } = await supabase
      .from('places')
      .select('id, name, kind, spellings, latitude, longitude, city_id')
      .order('id')
      .range(rows.length, rows.length + pageSize - 1);
    if (error) return { rows: [], error };
    rows.push(...data);
    if (data.length < pageSize) return { rows, error };
  }
}

export const { useEditorChoicesQuery, useLastContactQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    editorChoices: build.query<Choices, undefined>({
      query: () => async (supabase) => {
        const [{ rows, error }, amenities] = await Promise.all([
          allPlaces(supabase),
          supabase.from('amenities').select('slug, name').order('id'),
        ]);
        const names = new Map<number | null, string>(rows.map(({ id, name }) => [id, name]));
        const places = rows.map(({ city_id, ...place }) => ({
          ...place,
          label:
            place.kind === 'region'
              ? `${place.name} Region`
              : [place.name, names.get(city_id)].filter(Boolean).join(', '),
        }));
        return {
          data: { places, amenities: amenities.data ?? [] },
          error: error ?? amenities.error,
        };
      },
    }),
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
