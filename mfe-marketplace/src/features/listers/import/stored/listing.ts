import {
  listingFields,
  type Contact,
  type ListingColumns,
  type Position,
} from '../../fields/listing-fields';
import type { Place } from '../../places';
import type { Colleague } from '../../team/team-api';

type Written = ListingColumns & { status: string };

/** Until a row has been checked, a column with choices can hold any word. */
export type Columns = {
  [Name in keyof Written]: NonNullable<Written[Name]> extends string
    ? Written[Name] | string
    : Written[Name];
};

const nulls = Object.values(listingFields).flatMap(({ columns = [] }) =>
  columns.map((column) => [column, null] as const),
);

/** A new listing before its row is read. */
export const blankColumns: Columns = {
  ...(Object.fromEntries(nulls) as Record<keyof ListingColumns, null>),
  status: 'Draft',
  title: '',
  listing_type: '',
  category: '',
  amenities: [],
  price_type: 'Fixed',
  land_documents: [],
};

export interface Listing {
  columns: Columns;
  position: Position | null;
  contact: Contact | null;
  notes?: string;
  /** Only when an agency's owner is importing. */
  agent?: Colleague;
}

export interface StoredListing extends Listing {
  id: number;
  version: number;
  fingerprint: string | null;
}

/** All that a lister has on the site, and the places that it can be filed under. */
export interface Portfolio {
  listings: StoredListing[];
  places: Place[];
  /** Cedis for a dollar, if an admin has set it. */
  dollarRate?: number;
  /** The contact of a row that has a number and no name. */
  listerName?: string;
  /** Those of the agency that the lister owns, themselves first. */
  agents?: Colleague[];
}
