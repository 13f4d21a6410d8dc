import {
  eachPlain,
  namesOfType,
  plainFields,
  type ColumnOf,
  type PlainField,
  type PlainName,
} from '../../fields/listing-fields';
import type { Columns } from '../stored/listing';
import type { CellContext } from '../values/cell-context';
import * as choices from '../values/choices';
import { readLatitude, readLongitude } from '../values/coordinate';
import { readAmenities, readEmail, readPhone } from '../values/details';
import { readFee } from '../values/fee';
import { readPrice, type Money } from '../values/money';
import { readSize } from '../values/size';
import { readAvailable, status } from '../values/status';
import { limited, lineOf } from '../values/text';
import { plainColumn } from './plain-column';

export interface Field {
  label: string;
  /** Throws a `CellError`. Undefined means that the cell says nothing after all. */
  read: (text: string, context: CellContext) => unknown;
  choices?: string[];
  example?: string;
  /** What else listers call it, likeliest first. */
  headings?: string;
  /** It tells one listing from another, so it cannot be the same for all rows. */
  isOwn?: true;
  /** Several columns may each hold a part of it, as a town and its city do. */
  isJoined?: true;
}

/** The columns that are not a listing's plain fields: each takes part in working out one or more. */
const composite = {
  title: {
    label: 'Title',
    read: lineOf(140),
    example: '3 bedroom house with a garden',
    headings: 'headline, name, advert, ad title, property, listing',
  },
  deal: {
    label: 'Deal',
    ...choices.deal,
    headings:
      'listing type, deal type, offer type, transaction, transaction type, purpose, sale or rent, rent or sale, sale rent, rent sale, offer, for, type, status, category',
  },
  category: { label: 'Category', ...choices.category, headings: 'use, sector, type' },
  price: {
    label: 'Price',
    read: readPrice,
    example: 'GH₵3,500/month, 1.2m or On request',
    headings:
      'asking price, sale price, selling price, rent, rental, rent price, amount, cost, rate',
  },
  // For a file whose sale prices and rents have a column each.
  rent: { label: 'Rent beside a sale price', read: readPrice, isOwn: true },
  currency: { label: 'Currency', ...choices.currency },
  period: {
    label: 'Price period',
    ...choices.period,
    headings: 'period, per, frequency, rent period, payment period',
  },
  priceType: { label: 'Price type', ...choices.priceType, headings: 'negotiable' },
  location: {
    label: 'Location',
    read: lineOf(160),
    example: 'East Legon near the mall',
    isJoined: true,
    headings: 'neighbourhood, neighborhood, suburb, locality, community, area, address, loc',
  },
  place: {
    label: 'Place',
    read: lineOf(160),
    example: 'Accra',
    isJoined: true,
    headings: 'city, town, city town, town city, district, municipality, region',
  },
  size: {
    label: 'Size',
    read: readSize,
    example: '290 sqm or 3,000 sqft',
    headings: 'floor area, floor size, area, built area, living area, sqm, sqft, m2',
  },
  sizeUnit: { label: 'Size unit', ...choices.areaUnit, headings: 'area unit' },
  amenities: {
    label: 'Amenities',
    read: readAmenities,
    example: 'Borehole; Backup power',
    headings: 'features, facilities',
  },
  parking: {
    label: 'Parking',
    read: choices.readParking,
    example: 'Yes, or a number of cars',
    headings: 'garage, garages, parking spaces, parking space, car park',
  },
  deposit: {
    label: 'Deposit',
    read: readFee,
    example: '3,500 or 1 month',
    headings: 'security deposit, caution deposit, caution fee, damage deposit',
  },
  commission: {
    label: 'Commission',
    read: readFee,
    example: '2,100, 10% or 1 month',
    headings:
      'agent fee, agency fee, agent commission, agency commission, agents fee, commission rate',
  },
  plot: {
    label: 'Plot',
    read: readSize,
    example: '100x70',
    headings: 'plot size, land size, land area, lot size, dimensions, plot sides',
  },
  documents: {
    label: 'Land documents',
    read: choices.readLandDocuments,
    example: 'Indenture; Site plan',
    headings: 'documents',
  },
  latitude: {
    label: 'Latitude',
    read: readLatitude,
    example: '5.6393',
    isOwn: true,
    headings: 'lat',
  },
  longitude: {
    label: 'Longitude',
    read: readLongitude,
    example: '-0.1625',
    isOwn: true,
    headings: 'lng, lon, long',
  },
  digitalAddress: {
    label: 'Digital address',
    read: lineOf(20),
    example: 'GA-123-4567',
    isOwn: true,
    headings: 'gps address, ghana post gps',
  },
  exactPin: { label: 'Show exact pin', ...choices.yesOrNo },
  contactName: {
    label: 'Contact name',
    read: lineOf(120),
    example: 'Ama Mensah',
    headings: 'agent, agent name, contact person, contact',
  },
  phone: {
    label: 'Contact phone',
    read: readPhone,
    example: '024 412 3456',
    headings: 'phone, phone number, agent phone, contact number, telephone, tel, mobile, contact',
  },
  whatsapp: {
    label: 'WhatsApp',
    read: readPhone,
    example: '024 412 3456',
    headings: 'whatsapp number',
  },
  email: {
    label: 'Contact email',
    read: readEmail,
    example: 'ama@example.com',
    headings: 'email, email address, agent email',
  },
  agent: {
    label: 'Agent in charge',
    read: lineOf(254),
    example: 'Their name or email',
    headings: 'assigned to, assigned agent, assignee,  negotiator, handled by, in charge',
  },
  notes: {
    label: 'Private notes',
    read: (text: string) => limited(text, 2000),
    example: 'Never published',
    headings: 'private note, internal notes, internal note, office notes, notes, note',
  },
  status: { label: 'Status', ...status },
  available: {
    label: 'Available',
    read: readAvailable,
    example: 'Yes or No',
    headings:
      'availability, avail, is available, vacant, live, active, is active, published, on the market, on market, sold, is sold, let, rented, is rented, taken, occupied, withdrawn, unavailable',
  },
  page: {
    label: 'Listing page',
    read: lineOf(300),
    example: 'Filled in by an export',
    isOwn: true,
  },
} satisfies Record<string, Field>;

type Composite = typeof composite;
export type FieldName = keyof Composite | PlainName;

/** What a row says. A field that it leaves blank is absent. */
export type Stated = { [Name in keyof Composite]?: ReturnType<Composite[Name]['read']> } & {
  [Name in PlainName]?: Name extends PlainName<'money'>
    ? Money
    : NonNullable<Columns[ColumnOf<Name>]>;
};

export const fields: Record<FieldName, Field> = { ...eachPlain('name', plainColumn), ...composite };

const leading = `reference title deal category kind price currency period priceType location place
  bedrooms bathrooms size sizeUnit furnishing amenities parking description advance deposit
  commission viewingFee leaseTerm vat plot tenure yearsLeft grantor documents`;

/** In the order of the template. */
export const fieldNames = [
  ...new Set([...leading.split(/\s+/), ...Object.keys(fields)]),
] as FieldName[];

/** These are about the office's work, and no part of what tells one listing from another. */
export const officeFields: (FieldName | null | undefined)[] = ['agent', 'notes'];

/** These may need an exchange rate. */
export const moneyFields = plainFields.filter(
  (
    field,
  ): field is PlainField & { name: PlainName<'money'>; column: ColumnOf<PlainName<'money'>> } =>
    field.type.is === 'money',
);

export const holdsMoney = (field?: FieldName | null) =>
  ['price', 'rent', 'deposit', 'commission', ...namesOfType('money')].includes(field ?? '');
