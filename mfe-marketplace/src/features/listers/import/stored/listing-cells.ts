import { formatPhone, pluralise, toCedis } from '@efie/shared-ui';
import { feeOf } from '../../../../shared/costs/calculate';
import type { Fee } from '../../../../shared/costs/read-fee';
import type { FieldType } from '../../fields/field-types';
import { eachPlain } from '../../fields/listing-fields';
import { fieldNames, fields, type FieldName } from '../columns/fields';
import { placeLabels } from '../plan/places';
import type { Cell } from '../sheet/sheet';
import { smallFee } from '../values/fee';
import type { Portfolio, Listing } from './listing';

type ListingCells = Partial<Record<FieldName, Cell | null>>;

const cedis = (pesewas: number | null) => (pesewas === null ? null : toCedis(pesewas));
const yesOrNo = (flag?: boolean | null) => (flag ? 'Yes' : flag === false ? 'No' : null);
const periods: Record<string, string> = { month: 'Month', year: 'Year', term: 'Whole term' };

/** "10%" or "1.5 months". */
export function shareText(fee: Fee | null) {
  if (!fee || 'amount' in fee) return null;
  return 'percent' in fee ? `${fee.percent}%` : `${fee.months} month${fee.months === 1 ? '' : 's'}`;
}

/** A small amount says that it is cedis, or it would be asked about on its way back. */
function feeCell(fee: Fee | null, isBesideDollars: boolean) {
  if (!fee || !('amount' in fee)) return shareText(fee);
  const amount = toCedis(fee.amount);
  return amount > 0 && (amount < smallFee || isBesideDollars) ? `GH₵${amount}` : amount;
}

function plainCell(
  type: FieldType,
  value: string | number | boolean | null,
  isBesideDollars: boolean,
) {
  if (typeof value === 'boolean') return yesOrNo(value);
  if (typeof value !== 'number') return value;
  if (type.is === 'money') return isBesideDollars ? `GH₵${toCedis(value)}` : toCedis(value);
  return type.is === 'duration' || 'unit' in type ? pluralise(value, 'month') : value;
}

/** A listing as an export writes it. */
export function cellsOf(
  { columns, position, contact, notes, agent }: Listing,
  places: Map<number, string>,
) {
  const isPegged = columns.dollar_price !== null;
  return {
    ...eachPlain('name', ({ type, column }) => plainCell(type, columns[column], isPegged)),
    title: columns.title,
    deal: columns.listing_type,
    category: columns.category,
    price: isPegged ? `$${cedis(columns.dollar_price)}` : (cedis(columns.price) ?? 'On request'),
    period: periods[columns.price_period ?? ''],
    priceType: columns.price_type,
    location: columns.location,
    place: places.get(columns.place_id ?? 0),
    size: columns.area && `${columns.area} sqft`,
    amenities: columns.amenities.join('; '),
    deposit: feeCell(feeOf('deposit', columns), isPegged),
    commission: feeCell(feeOf('commission', columns), isPegged),
    plot: columns.plot_width && `${columns.plot_width}x${columns.plot_length} ft`,
    documents: columns.land_documents.join('; '),
    latitude: position?.latitude,
    longitude: position?.longitude,
    digitalAddress: position?.digital_address,
    exactPin: yesOrNo(position?.publish_exact),
    contactName: contact?.name,
    phone: contact?.phone && formatPhone(contact.phone),
    whatsapp: contact?.whatsapp && formatPhone(contact.whatsapp),
    email: contact?.email,
    agent: agent?.email,
    notes,
    status: columns.status,
  } as ListingCells;
}

export const pagePrefix = (siteUrl: string) => new URL('/properties/', siteUrl).href;

/** These only qualify other columns, which an export writes in full. */
const qualifiers: FieldName[] = ['rent', 'currency', 'sizeUnit', 'parking', 'available'];
const exportedFor = (hasAgents: boolean) =>
  fieldNames.filter((name) => !qualifiers.includes(name) && (name !== 'agent' || hasAgents));

export const templateRows = (hasAgents = false) => [
  exportedFor(hasAgents)
    .filter((name) => name !== 'page')
    .map((name) => fields[name].label),
];

/** The address of its page is how a listing without a reference is recognised on its way back. */
export function exportRows({ listings, places, agents }: Portfolio, siteUrl: string): Cell[][] {
  const labels = placeLabels(places);
  const exported = exportedFor(Boolean(agents));
  const rows = listings.map((listing) => {
    const cells = { ...cellsOf(listing, labels), page: pagePrefix(siteUrl) + listing.id };
    return exported.map((name) => cells[name] ?? '');
  });
  return [exported.map((name) => fields[name].label), ...rows];
}
