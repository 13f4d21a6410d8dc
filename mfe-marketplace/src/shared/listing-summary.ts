import type { ListingTerms } from './costs/calculate';

export type ListingType = 'For Sale' | 'For Rent' | 'For Lease';

export type ListingCategory = 'Residential' | 'Commercial' | 'Land';

export type ListingStatus = 'Draft' | 'Available' | 'Under Offer' | 'Let' | 'Sold' | 'Withdrawn';

/** What a price pays for; `term` is the whole of a lease. */
export type PricePeriod = 'month' | 'year' | 'term';

/** Why a listing is kept from the public: hidden, held for approval, or its lister suspended. */
export interface Moderation {
  state: 'hidden' | 'held' | 'suspended';
  reason: string | null;
  /** The parts that wait, such as "title", when it was public before. */
  changes?: string[];
}

/** How many listers offer a property, and the lowest price among them. */
export interface OfferSummary {
  count: number;
  price: number | null;
  pricePeriod: PricePeriod | null;
}

/** A listing as a card shows it, from `private.listing_card`. Money is in pesewas. */
export interface ListingSummary {
  id: number;
  title: string;
  /** Such as "East Legon, Accra". */
  location: string | null;
  listingType: ListingType;
  category: ListingCategory;
  /** Such as "Chamber and Hall" or "Warehouse". */
  subcategory: string | null;
  status: ListingStatus;
  /** Null means "Price on request". */
  price: number | null;
  priceType: 'Fixed' | 'Negotiable';
  /** Null for a sale. */
  pricePeriod: PricePeriod | null;
  /** Null unless the price is monthly or yearly. */
  monthlyPrice: number | null;
  /** The advance plus every stated fee. Null for a sale, or when the advance is not stated. */
  cashToMoveIn: number | null;
  terms: ListingTerms;
  bedrooms: number | null;
  bathrooms: number | null;
  /** In square feet. */
  area: number | null;
  /** The sides of a plot of land, in feet. */
  plot: { width: number; length: number } | null;
  /** As the lister says it, such as "Half plot". */
  plotSize: string | null;
  /** Null unless several listers offer this property. */
  offers: OfferSummary | null;
  /** The cover photo at card size, as a path on the backend. */
  image: { url: string; alt: string } | null;
  photoCount: number;
  /** It has a panorama or a video. */
  hasTour: boolean;
  /** By an admin. */
  isFeatured: boolean;
  /** The end of a paid placement. */
  featuredUntil: string | null;
  reservedUntil: string | null;
  hasVerifiedAgent: boolean;
  isSample: boolean;
  /** An ISO timestamp; null until the listing is first published. */
  publishedAt: string | null;
}
