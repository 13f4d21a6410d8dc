import type { SampleListing } from './types';

const isHome = ({ columns }: SampleListing) => (columns.bedrooms ?? 0) > 1;
const isSale = ({ columns }: SampleListing) => columns.listing_type === 'For Sale';

/** Gives a few listings each optional part, and takes each from a few others. */
export function addExceptions(listings: SampleListing[]) {
  const untouched = new Set(listings);

  function change(
    count: number,
    fits: (listing: SampleListing, position: number) => boolean,
    apply: (listing: SampleListing) => void,
  ) {
    const fitting = listings.filter(
      (each, position) => untouched.has(each) && fits(each, position),
    );
    for (const listing of fitting.slice(0, count)) {
      untouched.delete(listing);
      apply(listing);
    }
  }

  // Spread thinly, off the first page, and clear of the runs of comparable listings.
  const isSpare = (listing: SampleListing, position: number) =>
    position > 14 &&
    position % 6 === 0 &&
    !['East Legon', 'Spintex', 'Madina'].includes(listing.area.name);
  const isLandlords = ({ ownerEmail }: SampleListing) => ownerEmail === 'landlord@example.com';

  const showpieces = [
    ['East Legon', 'Villa'],
    ['Cantonments', 'Apartment'],
    ['Community 25', 'House'],
  ];
  for (const [place, subcategory] of showpieces) {
    change(
      1,
      ({ area, columns }) => area.name === place && columns.subcategory === subcategory,
      (listing) => {
        listing.isFeatured = true;
        if (listing.contact) listing.contact.whatsapp = listing.contact.phone;
        listing.videoVariant = listing.pictures[0]?.variant ?? null;
      },
    );
  }

  change(
    1,
    ({ area }) => area.name === 'Community 1',
    (listing) => (listing.position = { north: 0.001, east: 0, isExact: true }),
  );
  change(
    3,
    (listing, position) => position > 100 && isLandlords(listing) && isHome(listing),
    ({ columns }) => (columns.status = 'Draft'),
  );
  change(
    4,
    (listing, position) => isSpare(listing, position) && isHome(listing) && isSale(listing),
    ({ columns }) => (columns.price = null),
  );
  change(
    2,
    (listing, position) => isSpare(listing, position) && isHome(listing),
    ({ columns }) => (columns.status = columns.listing_type === 'For Sale' ? 'Sold' : 'Let'),
  );
  change(3, isSpare, ({ columns }) => (columns.status = 'Under Offer'));
  change(3, isSpare, (listing) => (listing.pictures = []));
  change(4, isSpare, (listing) => (listing.position = null));
  change(3, isSpare, (listing) => (listing.contact = null));
}
