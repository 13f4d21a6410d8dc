import type { ListingStatus } from '../../../shared/listing-summary';
import type { ListingVideo } from '../../../shared/listing/types';
import type { Contact, ListingColumns, Position } from '../fields/listing-fields';
import type { Place } from '../places';

/** All that the editor writes, as the database holds it. */
export interface ListingFields extends ListingColumns {
  contact: Contact | null;
  position: Position | null;
  videos: ListingVideo[];
  notes: string | null;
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

export type { Place };

export interface Choices {
  places: Place[];
  /** Cedis for a dollar, if an admin has set it. */
  dollarRate?: number;
  amenities: { slug: string; name: string }[];
}
