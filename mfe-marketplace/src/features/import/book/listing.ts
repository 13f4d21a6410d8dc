import type { Database } from '@efie/supabase/types';

type Row<Table extends keyof Database['public']['Tables']> =
  Database['public']['Tables'][Table]['Row'];

/** A new listing before its row is read. Its keys are the columns that an import may write. */
export const blankColumns = {
  reference: null,
  status: 'Draft',
  title: '',
  description: null,
  listing_type: '',
  category: '',
  subcategory: null,
  bedrooms: null,
  bathrooms: null,
  area: null,
  furnishing: null,
  amenities: [],
  place_id: null,
  location: null,
  price: null,
  price_type: 'Fixed',
  price_period: null,
  vat_included: null,
  lease_term_months: null,
  advance_months: null,
  deposit: null,
  deposit_months: null,
  deposit_percent: null,
  commission: null,
  commission_months: null,
  commission_percent: null,
  viewing_fee: null,
  plot_width: null,
  plot_length: null,
  tenure: null,
  tenure_years_left: null,
  grantor: null,
  land_documents: [],
} satisfies Partial<Row<'properties'>>;

export type Columns = Pick<Row<'properties'>, keyof typeof blankColumns>;
export type Position = Omit<Row<'property_positions'>, 'property_id'>;
export type Contact = Omit<Row<'property_contacts'>, 'property_id'>;

export interface Listing {
  columns: Columns;
  position: Position | null;
  contact: Contact | null;
}

export interface StoredListing extends Listing {
  id: number;
  version: number;
  fingerprint: string | null;
}

export type Place = Row<'places'>;

/** All that a lister has on the site, and the places that it can be filed under. */
export interface Book {
  listings: StoredListing[];
  places: Place[];
}
