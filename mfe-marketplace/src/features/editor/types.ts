import type { Database } from '@efie/supabase/types';
import type { FeeColumns, FeeName } from '../../shared/costs/calculate';
import type {
  ListingCategory,
  ListingStatus,
  ListingSummary,
  ListingType,
  PricePeriod,
} from '../../shared/listing-summary';
import type { LandDetails, Listing, ListingContact, ListingVideo } from '../listing/types';

type Row<Table extends keyof Database['public']['Tables']> =
  Database['public']['Tables'][Table]['Row'];

type PlainColumn =
  | 'reference'
  | 'title'
  | 'description'
  | 'subcategory'
  | 'bedrooms'
  | 'bathrooms'
  | 'area'
  | 'amenities'
  | 'place_id'
  | 'location'
  | 'price'
  | 'vat_included'
  | 'lease_term_months'
  | 'advance_months'
  | keyof FeeColumns<FeeName>
  | 'viewing_fee'
  | 'plot_width'
  | 'plot_length'
  | 'tenure_years_left'
  | 'land_documents';

/** All that the editor writes, as the database holds it. */
export interface ListingFields extends Pick<Row<'properties'>, PlainColumn> {
  listing_type: ListingType;
  category: ListingCategory;
  furnishing: Listing['furnishing'];
  price_type: ListingSummary['priceType'];
  price_period: PricePeriod | null;
  tenure: LandDetails['tenure'];
  grantor: LandDetails['grantor'];
  contact: ListingContact | null;
  position: Omit<Row<'property_positions'>, 'property_id'> | null;
  videos: ListingVideo[];
}

/** The answer of `editable_listing`. */
export interface EditableListing {
  id: number;
  status: ListingStatus;
  isPublic: boolean;
  /** Changes whenever any of the fields does. */
  revision: string;
  fields: ListingFields;
}

/** When it is not saved, the listing is what someone else has made it. */
export interface SaveAnswer {
  isSaved: boolean;
  listing: EditableListing;
}

export interface Place extends Pick<
  Row<'places'>,
  'id' | 'name' | 'kind' | 'spellings' | 'latitude' | 'longitude'
> {
  /** Such as "East Legon, Accra". */
  label: string;
}

export interface Choices {
  places: Place[];
  amenities: { slug: string; name: string }[];
}
