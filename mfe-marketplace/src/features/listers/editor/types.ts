import type { Tables } from '@efie/supabase/types';
import type { ListingStatus } from '../../../shared/listing-summary';
import type { ListingVideo } from '../../../shared/listing/types';
import type { Contact, ListingColumns, Position } from '../fields/listing-fields';

/** All that the editor writes, as the database holds it. */
export interface ListingFields extends ListingColumns {
  contact: Contact | null;
  position: Position | null;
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
  Tables<'places'>,
  'id' | 'name' | 'kind' | 'spellings' | 'latitude' | 'longitude'
> {
  /** Such as "East Legon, Accra". */
  label: string;
}

export interface Choices {
  places: Place[];
  amenities: { slug: string; name: string }[];
}
