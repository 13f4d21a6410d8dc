import type { Listing, ListingPhoto } from '../../listing/types';
import type { EditableListing, ListingFields, Place } from '../types';
import { advanceDue } from '../values/advance-due';

/** The listing as its page will get it once the changes are saved, without what others add. */
export function previewListing(
  stored: EditableListing,
  changes: Partial<ListingFields>,
  places: Place[],
  photos: ListingPhoto[] = [],
): Listing {
  const fields = { ...stored.fields, ...changes };
  const { price, deposit, commission, viewing_fee: viewingFee, price_period: period } = fields;
  const { plot_width: width, plot_length: length } = fields;
  const advance = advanceDue(fields);
  const plot = width && length ? { width, length } : null;
  const isLand = fields.category === 'Land';

  return {
    ...fields,
    id: stored.id,
    status: stored.status === 'Draft' ? 'Available' : stored.status,
    location: fields.location ?? places.find(({ id }) => id === fields.place_id)?.label ?? null,
    listingType: fields.listing_type,
    priceType: fields.price_type,
    pricePeriod: period,
    monthlyPrice:
      period === 'term' ? null : advanceDue({ price, price_period: period, advance_months: 1 }),
    cashToMoveIn:
      advance === null ? null : advance + (deposit ?? 0) + (commission ?? 0) + (viewingFee ?? 0),
    area: fields.area ?? (isLand && plot ? plot.width * plot.length : null),
    plot,
    photos,
    photoCount: photos.length,
    terms: {
      leaseTermMonths: fields.lease_term_months,
      advanceMonths: fields.advance_months,
      advance,
      deposit,
      commission,
      viewingFee,
      vatIncluded: fields.vat_included,
    },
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
    isFeatured: false,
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
    neighbourhoodMedian: null,
    priceHistory: [],
    exchangeRates: [],
    similar: [],
  };
}
