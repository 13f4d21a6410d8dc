import { formatPhone, pluralise, toCedis } from '@efie/shared-ui';
import { feeOf } from '../../../shared/costs/calculate';
import type { Fee } from '../../../shared/costs/read-fee';
import { fieldNames, fields, type FieldName } from '../columns/fields';
import { placeLabels } from '../plan/places';
import type { Cell } from '../sheet/sheet';
import { smallFee } from '../values/fee';
import type { Book, Listing } from './listing';

type ListingCells = Partial<Record<FieldName, Cell | null>>;

const cedis = (pesewas: number | null) => (pesewas === null ? null : toCedis(pesewas));
const months = (count: number | null) => (count === null ? null : pluralise(count, 'month'));
const yesOrNo = (flag?: boolean | null) => (flag ? 'Yes' : flag === false ? 'No' : null);
const periods: Record<string, string> = { month: 'Month', year: 'Year', term: 'Whole term' };

/** "10%" or "1.5 months". */
export function shareText(fee: Fee | null) {
  if (!fee || 'amount' in fee) return null;
  return 'percent' in fee ? `${fee.percent}%` : `${fee.months} month${fee.months === 1 ? '' : 's'}`;
}

/** A small amount says that it is cedis, or it would be asked about on its way back. */
function feeCell(fee: Fee | null) {
  if (!fee || !('amount' in fee)) return shareText(fee);
  const amount = toCedis(fee.amount);
  return amount > 0 && amount < smallFee ? `GH₵${amount}` : amount;
}

/** A listing as an export writes it. */
export function cellsOf({ columns, position, contact }: Listing, places: Map<number, string>) {
  return {
    reference: columns.reference,
    title: columns.title,
    deal: columns.listing_type,
    category: columns.category,
    kind: columns.subcategory,
    price: cedis(columns.price) ?? 'On request',
    period: periods[columns.price_period ?? ''],
    priceType: columns.price_type,
    location: columns.location,
    place: places.get(columns.place_id ?? 0),
    bedrooms: columns.bedrooms,
    bathrooms: columns.bathrooms,
    size: columns.area && `${columns.area} sqft`,
    furnishing: columns.furnishing,
    amenities: columns.amenities.join('; '),
    description: columns.description,
    advance: months(columns.advance_months),
    deposit: feeCell(feeOf('deposit', columns)),
    commission: feeCell(feeOf('commission', columns)),
    viewingFee: cedis(columns.viewing_fee),
    leaseTerm: months(columns.lease_term_months),
    vat: yesOrNo(columns.vat_included),
    plot: columns.plot_width && `${columns.plot_width}x${columns.plot_length} ft`,
    tenure: columns.tenure,
    yearsLeft: columns.tenure_years_left,
    grantor: columns.grantor,
    documents: columns.land_documents.join('; '),
    latitude: position?.latitude,
    longitude: position?.longitude,
    digitalAddress: position?.digital_address,
    exactPin: yesOrNo(position?.publish_exact),
    contactName: contact?.name,
    phone: contact?.phone && formatPhone(contact.phone),
    whatsapp: contact?.whatsapp && formatPhone(contact.whatsapp),
    email: contact?.email,
    status: columns.status,
  } as ListingCells;
}

export const pagePrefix = (siteUrl: string) => new URL('/properties/', siteUrl).href;

/** These only qualify other columns, which an export writes in full. */
const qualifiers: FieldName[] = ['currency', 'sizeUnit', 'parking', 'available'];
const exported = fieldNames.filter((name) => !qualifiers.includes(name));

export const templateRows = () => [
  exported.filter((name) => name !== 'page').map((name) => fields[name].label),
];

/** The address of its page is how a listing without a reference is recognised on its way back. */
export function exportRows({ listings, places }: Book, siteUrl: string): Cell[][] {
  const labels = placeLabels(places);
  const rows = listings.map((listing) => {
    const cells = { ...cellsOf(listing, labels), page: pagePrefix(siteUrl) + listing.id };
    return exported.map((name) => cells[name] ?? '');
  });
  return [exported.map((name) => fields[name].label), ...rows];
}
