import { cashToMoveIn, rentFor, termsOf } from '../../../../shared/costs/calculate';
import type { Listing, ListingPhoto } from '../../../../shared/listing/types';
import type { EditableListing, ListingFields, Place } from '../types';

/** The listing as its page will get it once the changes are saved, without what others add. */
export function previewListing(
  stored: EditableListing,
  changes: Partial<ListingFields>,
  places: Place[],
  photos: ListingPhoto[] = [],
): Listing {
  const fields = { ...stored.fields, ...changes };
  const { plot_width: width, plot_length: length } = fields;
  const terms = termsOf(fields);
  const plot = width && length ? { width, length } : null;
  const isLand = fields.category === 'Land';

  return {
    ...fields,
    id: stored.id,
    status: stored.status === 'Draft' ? 'Available' : stored.status,
    location: fields.location ?? places.find(({ id }) => id === fields.place_id)?.label ?? null,
    listingType: fields.listing_type,
    priceType: fields.price_type,
    pricePeriod: fields.price_period,
    monthlyPrice: fields.price_period === 'term' ? null : rentFor(1, fields),
    cashToMoveIn: cashToMoveIn(terms),
    area: fields.area ?? (isLand && plot ? plot.width * plot.length : null),
    plot,
    photos,
    photoCount: photos.length,
    plotSize: fields.plot_size,
    terms,
    land: isLand
      ? {
          tenure: fields.tenure,
          yearsLeft: fields.tenure_years_left,
          grantor: fields.grantor,
          documents: fields.land_documents,
        }
      : null,
    isPublic: stored.isPublic,
    moderation: null,
    hasTour: false,
    isFeatured: false,
    featuredUntil: null,
    reservedUntil: null,
    hasVerifiedNumber: false,
    isSample: false,
    hasVerifiedAgent: false,
    image: null,
    publishedAt: null,
    confirmedAt: null,
    neighbourhood: null,
    city: null,
    region: null,
    position: null,
    agent: null,
    agency: null,
    neighbourhoodMedian: null,
    priceHistory: [],
    exchangeRates: [],
    similar: [],
    offers: null,
    allOffers: [],
    areaPage: null,
  };
}
