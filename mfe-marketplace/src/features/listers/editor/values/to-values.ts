import { formatPhone } from '@efie/shared-ui';
import { shareOf, type FeeName } from '../../../../shared/costs/calculate';
import { formatShare } from '../../../../shared/costs/cost-facts';
import { eachPlain, type Contact } from '../../fields/listing-fields';
import type { ListingFields, Place } from '../types';
import { automaticTitle } from './automatic-title';
import type { ListingValues } from './listing-values';
import { cedis, textFor } from './plain-values';

const text = (value: string | number | null | undefined) => String(value ?? '');

function fee(name: FeeName, fields: ListingFields) {
  const share = shareOf(name, fields);
  return share ? formatShare(share) : cedis(fields[name]);
}

export const contactValues = (contact: Contact | null) => ({
  contactName: text(contact?.name),
  phone: contact?.phone ? formatPhone(contact.phone) : '',
  whatsapp: contact?.whatsapp ? formatPhone(contact.whatsapp) : '',
  email: text(contact?.email),
});

/** How the form shows a stored listing. */
export function toValues(fields: ListingFields, places: Place[]): ListingValues {
  const { position } = fields;
  // A period that was never stated is asked for, not assumed.
  const needsPeriod = fields.price !== null && fields.listing_type !== 'For Sale';

  return {
    ...eachPlain('name', ({ type, column }) => textFor(type, fields[column])),
    listingType: fields.listing_type,
    category: fields.category,
    area: text(fields.area),
    plotWidth: text(fields.plot_width),
    plotLength: text(fields.plot_length),
    documents: fields.land_documents,

    placeId: text(fields.place_id),
    location: text(fields.location),
    pin: position ? `${position.latitude}, ${position.longitude}` : '',
    digitalAddress: text(position?.digital_address),
    precision: position?.publish_exact ? 'exact' : 'approximate',

    price: fields.dollar_price ? `$${cedis(fields.dollar_price)}` : cedis(fields.price),
    pricePeriod: fields.price_period ?? (needsPeriod ? '' : 'month'),
    priceType: fields.price_type,
    deposit: fee('deposit', fields),
    commission: fee('commission', fields),

    videos: fields.videos.map(({ url, title }) => ({ url, title: text(title) })),

    title: fields.title === automaticTitle(fields, places) ? '' : fields.title,
    amenities: fields.amenities,
    notes: text(fields.notes),
    ...contactValues(fields.contact),
  };
}
