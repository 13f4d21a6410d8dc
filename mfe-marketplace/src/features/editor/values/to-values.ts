import { formatMoney, formatPhone } from '@efie/shared-ui';
import { shareOf, type FeeName } from '../../../shared/costs/calculate';
import { formatShare } from '../../../shared/costs/cost-facts';
import { formatDuration } from '../../../shared/duration';
import type { ListingContact } from '../../listing/types';
import type { ListingFields, Place } from '../types';
import { automaticTitle } from './automatic-title';
import type { ListingValues } from './listing-values';

const text = (value: string | number | null | undefined) => String(value ?? '');
const cedis = (pesewas: number | null) =>
  pesewas === null ? '' : formatMoney(pesewas).replace('GH₵', '');

function fee(name: FeeName, fields: ListingFields) {
  const share = shareOf(name, fields);
  return share ? formatShare(share) : cedis(fields[name]);
}

export const contactValues = (contact: ListingContact | null) => ({
  contactName: text(contact?.name),
  phone: contact?.phone ? formatPhone(contact.phone) : '',
  whatsapp: contact?.whatsapp ? formatPhone(contact.whatsapp) : '',
  email: text(contact?.email),
});

/** How the form shows a stored listing. */
export function toValues(fields: ListingFields, places: Place[]): ListingValues {
  const { position, vat_included: hasVat, lease_term_months: term } = fields;
  // A period that was never stated is asked for, not assumed.
  const needsPeriod = fields.price !== null && fields.listing_type !== 'For Sale';

  return {
    listingType: fields.listing_type,
    category: fields.category,
    subcategory: text(fields.subcategory),
    bedrooms: text(fields.bedrooms),
    bathrooms: text(fields.bathrooms),
    area: text(fields.area),
    furnishing: fields.furnishing ?? '',
    plotWidth: text(fields.plot_width),
    plotLength: text(fields.plot_length),
    tenure: fields.tenure ?? '',
    yearsLeft: text(fields.tenure_years_left),
    grantor: fields.grantor ?? '',
    documents: fields.land_documents,

    placeId: text(fields.place_id),
    location: text(fields.location),
    pin: position ? `${position.latitude}, ${position.longitude}` : '',
    digitalAddress: text(position?.digital_address),
    precision: position?.publish_exact ? 'exact' : 'approximate',

    price: cedis(fields.price),
    pricePeriod: fields.price_period ?? (needsPeriod ? '' : 'month'),
    priceType: fields.price_type,
    vat: hasVat === null ? '' : hasVat ? 'included' : 'not included',
    leaseTerm: term === null ? '' : formatDuration(term),
    advanceMonths: text(fields.advance_months),
    deposit: fee('deposit', fields),
    commission: fee('commission', fields),
    viewingFee: cedis(fields.viewing_fee),

    videos: fields.videos.map(({ url, title }) => ({ url, title: text(title) })),

    title: fields.title === automaticTitle(fields, places) ? '' : fields.title,
    description: text(fields.description),
    amenities: fields.amenities,
    reference: text(fields.reference),
    ...contactValues(fields.contact),
  };
}
