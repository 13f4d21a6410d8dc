import type { ListingStatus, ListingSummary, Moderation } from '../../../shared/listing-summary';
import type { Filter } from './filters';

/** A listing as its owner sees it, from `private.own_listing_card`. */
export interface OwnListing extends ListingSummary {
  reference: string | null;
  /** In an agency, the agent in charge. */
  listerId: string;
  confirmedAt: string | null;
  /** Unconfirmed for 30 days is due. At 60 it is overdue, and out of search. */
  freshness: 'fresh' | 'due' | 'overdue';
  moderation: Moderation | null;
  /** False for a draft that the database would refuse to publish. */
  isComplete: boolean;
  /** A paid placement is on sale for it. */
  canBeFeatured: boolean;
  favorites: number;
  enquiries: number;
  bookings: number;
}

export interface OwnListingsPage {
  listings: OwnListing[];
  /** How many of the search's matches each filter has. One with none is absent. */
  counts: Partial<Record<Filter, number>>;
  total: number;
  page: number;
  pageCount: number;
}

export interface OwnSearch {
  search: string;
  show: Filter;
  agent?: string;
}

/** Listings by id, each with the status that the lister saw. */
export type Selection = Record<string, ListingStatus>;
