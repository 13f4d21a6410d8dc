import type { Tables } from '@efie/supabase/types';
import { isBuilding, isHome, isLand, isLet, isPricedWhole, isSale } from './field-types';
import type { FieldType, Kind } from './field-types';

type Row = Tables<'properties'>;

export interface Field {
  label: string;
  /** Those of `properties` that hold it. */
  columns?: readonly (keyof Row)[];
  appliesTo?: (kind: Kind) => boolean;
  /** With a type and one column it is a plain field, which needs no code of its own anywhere. */
  type?: FieldType;
  /** The editor's row that shows it. */
  row?: 'kind' | 'rooms' | 'land' | 'fees' | 'running costs';
  hint?: string;
  /** Its column in a spreadsheet, with what else listers call it, likeliest first. */
  sheet?: { label?: string; example?: string; headings?: string };
}

/**
 * What a lister says about a listing, in the order that the editor asks it. The editor's form, the
 * import, the export and the template all follow this. Stored fingerprints of imported rows depend
 * on the plain fields' names.
 */
const definitions = {
  listingType: { label: 'Deal', columns: ['listing_type'] },
  category: { label: 'Category', columns: ['category'] },
  kind: {
    label: 'Type',
    columns: ['subcategory'],
    type: { is: 'text', most: 40 },
    sheet: {
      label: 'Property type',
      example: 'House',
      headings:
        'subcategory, sub category, house type, type of property, building type, kind, type, category',
    },
  },
  bedrooms: {
    label: 'Bedrooms',
    columns: ['bedrooms'],
    type: { is: 'count', least: 0, most: 100 },
    appliesTo: isHome,
    row: 'rooms',
    sheet: { example: '3', headings: 'bedroom, beds, bed, bdrm, bdrms, br, brm, rooms' },
  },
  bathrooms: {
    label: 'Bathrooms',
    columns: ['bathrooms'],
    type: { is: 'count', least: 0, most: 100 },
    appliesTo: isBuilding,
    row: 'rooms',
    sheet: { example: '2', headings: 'bathroom, baths, bath, washrooms, washroom' },
  },
  area: { label: 'Area', columns: ['area'] },
  furnishing: {
    label: 'Furnishing',
    columns: ['furnishing'],
    type: { is: 'choice', options: ['Furnished', 'Semi-furnished', 'Unfurnished'] },
    appliesTo: isBuilding,
    row: 'kind',
    sheet: { headings: 'furnished, is furnished' },
  },
  plotWidth: { label: 'Plot width', columns: ['plot_width'], appliesTo: isLand },
  plotLength: { label: 'Plot length', columns: ['plot_length'], appliesTo: isLand },
  plotSize: {
    label: 'Size in plots',
    columns: ['plot_size'],
    type: { is: 'text', most: 40 },
    appliesTo: isLand,
    row: 'land',
    hint: 'Such as Half plot, or 2 plots.',
    sheet: { example: 'Half plot' },
  },
  tenure: {
    label: 'Tenure',
    columns: ['tenure'],
    type: { is: 'choice', options: ['Leasehold', 'Freehold'] },
    appliesTo: isLand,
    row: 'land',
  },
  yearsLeft: {
    label: 'Years left',
    columns: ['tenure_years_left'],
    type: { is: 'count', least: 1, most: 999 },
    appliesTo: (kind) => isLand(kind) && kind.tenure !== 'Freehold',
    row: 'land',
    sheet: { example: '85', headings: 'years remaining, remaining years' },
  },
  grantor: {
    label: 'Grantor',
    columns: ['grantor'],
    type: { is: 'choice', options: ['Stool', 'Skin', 'Family', 'State', 'Private'] },
    appliesTo: isLand,
    row: 'land',
  },
  documents: { label: 'Documents', columns: ['land_documents'], appliesTo: isLand },

  placeId: { label: 'Neighbourhood or town', columns: ['place_id'] },
  location: { label: 'Place in your own words', columns: ['location'] },
  pin: { label: 'Coordinates' },
  digitalAddress: { label: 'GhanaPost GPS address' },
  precision: { label: 'Position to publish' },

  price: { label: 'Price', columns: ['price', 'dollar_price'] },
  pricePeriod: { label: 'The price is for', columns: ['price_period'], appliesTo: isLet },
  priceType: { label: 'Fixed or negotiable', columns: ['price_type'] },
  vat: {
    label: 'VAT',
    columns: ['vat_included'],
    type: { is: 'flag', yes: 'included', no: 'not included' },
    appliesTo: isSale,
    sheet: { label: 'VAT included', headings: 'vat' },
  },
  leaseTerm: {
    label: 'Lease term',
    columns: ['lease_term_months'],
    type: { is: 'duration' },
    appliesTo: isLet,
    hint: 'Such as 2 years, or 18 months.',
    sheet: { example: '5 years', headings: 'term, lease length, lease period' },
  },
  advance: {
    label: 'Advance',
    columns: ['advance_months'],
    type: { is: 'count', least: 0, most: 120, unit: 'months' },
    appliesTo: (kind) => isLet(kind) && !isPricedWhole(kind),
    sheet: { example: '6 months', headings: 'rent advance, advance payment' },
  },
  deposit: {
    label: 'Deposit',
    columns: ['deposit', 'deposit_months', 'deposit_percent'],
    appliesTo: isLet,
  },
  commission: {
    label: 'Commission',
    columns: ['commission', 'commission_months', 'commission_percent'],
  },
  viewingFee: {
    label: 'Viewing fee',
    columns: ['viewing_fee'],
    type: { is: 'money' },
    appliesTo: isLet,
    row: 'fees',
    sheet: { example: '100 or None' },
  },
  serviceCharge: {
    label: 'Service charge',
    columns: ['service_charge'],
    type: { is: 'money', isMonthly: true },
    row: 'running costs',
    sheet: {
      example: '300 a month',
      headings: 'service fee, maintenance fee, estate fee, estate dues',
    },
  },
  serviceChargeInAdvance: {
    label: 'Service charge is paid',
    columns: ['service_charge_in_advance'],
    type: { is: 'flag', yes: 'with the advance', no: 'each month' },
    appliesTo: isLet,
    row: 'running costs',
    sheet: { label: 'Service charge in advance' },
  },

  isFromOwner: {
    label: 'Offered by',
    columns: ['is_from_owner'],
    type: { is: 'flag', yes: 'the owner', no: 'an agent' },
    row: 'running costs',
    sheet: { label: 'Direct from owner', headings: 'direct, by owner' },
  },
  videos: { label: 'Video links' },

  title: { label: 'Title', columns: ['title'] },
  description: {
    label: 'Description',
    columns: ['description'],
    type: { is: 'text', most: 5000 },
    sheet: { example: 'Up to 5,000 characters', headings: 'details, desc, about' },
  },
  amenities: { label: 'Amenities', columns: ['amenities'] },
  reference: {
    label: 'Your reference',
    columns: ['reference'],
    type: { is: 'text', most: 60 },
    hint: 'Your own code for it. It is shown on the listing, and spreadsheets update by it.',
    sheet: {
      label: 'Reference',
      example: 'EL-104',
      headings: 'ref, ref no, reference no, reference number, ref number, code, id, sku',
    },
  },
  notes: {
    label: 'Private notes',
    hint: 'Never published. For the landlord’s number, or where the key is.',
  },
  contactName: { label: 'Contact name' },
  phone: { label: 'Phone' },
  whatsapp: { label: 'WhatsApp' },
  email: { label: 'Email' },
} as const satisfies Record<string, Field>;

type Definitions = typeof definitions;
export type FieldName = keyof Definitions;
type Having<Shape> = {
  [Name in FieldName]: Definitions[Name] extends Shape ? Name : never;
}[FieldName];
export type PlainName<Is extends FieldType['is'] = FieldType['is']> = Having<{ type: { is: Is } }>;
export type ColumnOf<Name extends Having<{ columns: unknown }>> =
  Definitions[Name]['columns'][number];

/** The columns of `properties` that a lister writes. */
export type ListingColumns = Pick<Row, ColumnOf<Having<{ columns: unknown }>>>;
export type Position = Omit<Tables<'property_positions'>, 'property_id'>;
export type Contact = Omit<Tables<'property_contacts'>, 'property_id'>;

export const listingFields: Record<FieldName, Field> = definitions;
export const fieldNames = Object.keys(definitions) as FieldName[];

export const plainFields = fieldNames
  .filter((name): name is PlainName => 'type' in definitions[name])
  .map((name) => {
    const type: FieldType = definitions[name].type;
    return { ...listingFields[name], name, type, column: definitions[name].columns[0] };
  });

export const namesOfType = (is: FieldType['is']) =>
  plainFields.filter(({ type }) => type.is === is).map(({ name }) => name);

export type PlainField = (typeof plainFields)[number];

/** One value for each plain field, under its name or its column. */
export const eachPlain = <Key extends 'name' | 'column', Value>(
  key: Key,
  valueOf: (field: PlainField) => Value,
) =>
  Object.fromEntries(plainFields.map((field) => [field[key], valueOf(field)])) as Record<
    PlainField[Key],
    Value
  >;

export const applies = (name: FieldName, kind: Kind) =>
  listingFields[name].appliesTo?.(kind) ?? true;
