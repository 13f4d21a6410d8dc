import { formatMoney, formatPrice, pluralise } from '@efie/shared-ui';
import { describeFee, statedTerms } from '../../../shared/costs/cost-facts';
import { cashToMoveInOf, exceededLimit } from '../../../shared/costs/move-in';
import {
  areaOf,
  locationOf,
  orNotStated,
  periodOf,
  plotOf,
  roomsOf,
} from '../../../shared/listing-wording';
import type { Listing } from '../../../shared/listing/types';

/** Undefined or null where the fact does not apply to the listing, or is unknown. */
type Reader = (listing: Listing) => string | number | null | undefined;

const ofRental =
  (read: Reader): Reader =>
  (listing) =>
    listing.listingType === 'For Sale' ? undefined : (read(listing) ?? 'Not stated');

const notStated = ofRental(() => null);

const money = (pesewas: number | null) => (pesewas === null ? null : formatMoney(pesewas));

function priceOf(listing: Listing) {
  const period = listing.price === null ? undefined : periodOf(listing);
  return [formatPrice(listing.price), period].filter(Boolean).join(' ');
}

function advanceOf(listing: Listing) {
  const months = listing.terms.advanceMonths;
  if (months === null) return money(listing.terms.advance);
  const limit = exceededLimit(listing);
  return pluralise(months, 'month') + (limit ? ` (over ${limit})` : '');
}

const facts: Record<string, Reader> = {
  Price: priceOf,
  'Price type': ({ price, priceType }) => (price === null ? null : priceType),
  'Listing type': ({ listingType }) => listingType,
  Location: locationOf,
  'Property type': ({ subcategory, category }) => subcategory ?? category,
  Beds: (listing) => orNotStated(roomsOf(listing).beds),
  Baths: (listing) => orNotStated(roomsOf(listing).baths),
  Area: areaOf,
  'Plot size': plotOf,
  Tenure: ({ land }) => land?.tenure,
  Documents: ({ land }) => land?.documents.join(', ') || null,
  Furnishing: ({ furnishing }) => furnishing,
  'Cash to move in': ofRental(cashToMoveInOf),
  Advance: ofRental(advanceOf),
  Deposit: ofRental((listing) => describeFee('deposit', listing)),
  Commission: (listing) => describeFee('commission', listing) ?? notStated(listing),
  'Viewing fee': ofRental(({ terms }) => money(terms.viewingFee)),
  ...statedTerms,
  Status: ({ status }) => status,
  'Verified agent': ({ hasVerifiedAgent }) => (hasVerifiedAgent ? 'Yes' : 'No'),
};

interface CompareRow {
  label: string;
  values: string[];
  differs: boolean;
}

/** A row for each fact that applies to either listing, then for each amenity that either has. */
export function compareRows(listings: Listing[]): CompareRow[] {
  const amenities = [...new Set(listings.flatMap((listing) => listing.amenities))].sort();
  const readers = [
    ...Object.entries(facts),
    ...amenities.map((name): [string, Reader] => [
      name,
      (listing) => (listing.amenities.includes(name) ? 'Yes' : 'Not stated'),
    ]),
  ];

  return readers.flatMap(([label, read]) => {
    const found = listings.map((listing) => read(listing) ?? undefined);
    if (found.every((value) => value === undefined)) return [];
    const values = found.map((value) =>
      String(value ?? (label in statedTerms ? 'Not stated' : 'N/A')),
    );
    return [{ label, values, differs: new Set(values).size > 1 }];
  });
}
