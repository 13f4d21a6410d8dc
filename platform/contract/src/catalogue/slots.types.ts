type NoProps = Record<string, never>;

/**
 * The places where one app shows another's widgets, with the serialisable props that a widget
 * receives. Types only, and versioned like links.
 */
export interface Slots {
  /** The page at `/admin/<widget id>`. */
  'admin.tab@1': NoProps;
  /** A `CounterTile` on the dashboard's Home tab. */
  'dashboard.counter@1': NoProps;
  /** The page at `/dashboard/<widget id>`. */
  'dashboard.tab@1': NoProps;
  'footer.section@1': NoProps;
  'header.action@1': NoProps;
  /** A button among a sale listing's own, with the price in pesewas. */
  'listing.action@1': { listingId: number; price: number };
  /** On a sale listing that states its price, in pesewas. */
  'listing.finance@1': { listingId: number; price: number; city: string | null };
  /** A small button that takes the payment for what the page's own app sells. */
  'purchase.action@1': {
    purpose: 'featured_listing';
    subjectId: number;
    label: string;
    about: string;
    terms: string;
  };
}

export type SlotName = keyof Slots;
