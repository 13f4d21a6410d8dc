import { api } from '../../../api';
import type { ListingContact } from '../../../shared/listing/types';

export const { useLastContactQuery } = api.injectEndpoints({
  endpoints: (build) => ({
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
