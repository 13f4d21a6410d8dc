import type { ListingSummary, Moderation, PricePeriod } from '../listing-summary';

/** Both addresses are paths on the backend. */
export interface ListingPhoto {
  cardUrl: string;
  fullUrl: string;
  alt: string;
}

export interface ListingVideo {
  /** An https address, or a path on the backend. */
  url: string;
  title: string | null;
}

/** Only what the lister chose to publish. Numbers are in E.164. */
export interface ListingContact {
  name: string;
  phone: string | null;
  whatsapp: string | null;
  email: string | null;
}

export interface ListingAgent {
  id: number;
  name: string;
  title: string | null;
  imageUrl: string | null;
  licenceNumber: string | null;
  /** In years. */
  experience: number | null;
  isVerified: boolean;
  isSample: boolean;
}

export interface LandDetails {
  tenure: 'Freehold' | 'Leasehold' | null;
  yearsLeft: number | null;
  grantor: 'Stool' | 'Skin' | 'Family' | 'State' | 'Private' | null;
  documents: string[];
}

export interface ListingPosition {
  latitude: number;
  longitude: number;
  /** When false, the property is within about 650 metres of this point. */
  isExact: boolean;
  /** The GhanaPost GPS address, published only with an exact position. */
  digitalAddress: string | null;
}

export interface AskingPrice {
  price: number;
  pricePeriod: PricePeriod | null;
  /** When the listing began to ask it, as an ISO timestamp. */
  askedAt: string;
}

/** Both prices are by the month, unless the listing is a sale. */
export interface NeighbourhoodMedian {
  price: number;
  median: number;
  /** How many listings it is the median of, this one included. */
  count: number;
}

export interface ExchangeRate {
  currency: 'USD' | 'GBP' | 'EUR';
  cedisPerUnit: number;
  /** Such as "2026-03-05". */
  date: string;
}

export interface PlaceLink {
  name: string;
  /** A value for the `location` filter. */
  slug: string;
}

/** One lister's listing of a property that others offer too. */
export interface Offer extends ListingSummary {
  /** The agent's or the contact's name. */
  lister: string | null;
  confirmedAt: string | null;
}

/** The `data` of `listing_page`, which is null when the listing is not found. */
export interface Listing extends ListingSummary {
  description: string | null;
  furnishing: 'Furnished' | 'Semi-furnished' | 'Unfurnished' | null;
  amenities: string[];
  reference: string | null;
  /** When the lister last said that it is available, as an ISO timestamp. */
  confirmedAt: string | null;
  /** False when only its owner and admins can see it. */
  isPublic: boolean;
  moderation: Moderation | null;
  neighbourhood: PlaceLink | null;
  city: PlaceLink | null;
  region: string | null;
  position: ListingPosition | null;
  /** The first is the cover. */
  photos: ListingPhoto[];
  videos: ListingVideo[];
  /** Null unless the category is Land. */
  land: LandDetails | null;
  contact: ListingContact | null;
  /** Its lister has proved every number that it shows. */
  hasVerifiedNumber: boolean;
  agent: ListingAgent | null;
  agency: { id: number; name: string } | null;
  /** Up to ten, the present price first. */
  priceHistory: AskingPrice[];
  /** Null with fewer than five comparable listings. */
  neighbourhoodMedian: NeighbourhoodMedian | null;
  exchangeRates: ExchangeRate[];
  /** Those on the market, the cheapest first. Empty unless there is another. */
  allOffers: Offer[];
  /** The narrowest place that has a page of prices. */
  areaPage: PlaceLink | null;
  /** Up to four of the same category and deal, nearest places first. */
  similar: ListingSummary[];
}
