export interface Review {
  id: number;
  /** A display name, never an address. */
  author: string;
  rating: number;
  text: string;
  createdAt: string;
  isEdited: boolean;
  /** Only its author is ever given a hidden review. */
  isHidden: boolean;
  isSample: boolean;
}

/** The answer of `listing_reviews`. */
export interface ReviewPage {
  total: number;
  average: number | null;
  page: number;
  pageCount: number;
  /** Up to five, newest first. */
  reviews: Review[];
  /** The caller's review, whichever page it is on. */
  own: Review | null;
  isOwnListing: boolean;
  isPublic: boolean;
}
