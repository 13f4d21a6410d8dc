import type { ListingCategory, ListingType } from '../../../shared/listing-summary';
import type { ListingFields } from '../types';

type Chosen<Field extends keyof ListingFields> = NonNullable<ListingFields[Field]> | '';

/** The form before anything is typed. A value is the text of its control. */
export const emptyValues = {
  listingType: 'For Rent' as ListingType,
  category: 'Residential' as ListingCategory,
  subcategory: '',
  bedrooms: '',
  bathrooms: '',
  area: '',
  furnishing: '' as Chosen<'furnishing'>,
  plotWidth: '',
  plotLength: '',
  tenure: '' as Chosen<'tenure'>,
  yearsLeft: '',
  grantor: '' as Chosen<'grantor'>,
  documents: [] as string[],

  placeId: '',
  location: '',
  pin: '',
  digitalAddress: '',
  precision: 'approximate' as 'approximate' | 'exact',

  price: '',
  pricePeriod: 'month' as Chosen<'price_period'>,
  priceType: 'Fixed' as ListingFields['price_type'],
  vat: '' as '' | 'included' | 'not included',
  leaseTerm: '',
  advanceMonths: '',
  deposit: '',
  commission: '',
  viewingFee: '',

  videos: [] as { url: string; title: string }[],

  /** Empty while the composed title is used. */
  title: '',
  description: '',
  amenities: [] as string[],
  reference: '',
  contactName: '',
  phone: '',
  whatsapp: '',
  email: '',
};

export type ListingValues = typeof emptyValues;
export type ValueName = keyof ListingValues;
export type TextName = Exclude<ValueName, 'documents' | 'amenities' | 'videos'>;
export type Problems = Partial<Record<ValueName, string>>;

export const valueNames = Object.keys(emptyValues) as ValueName[];

export const labels: Record<ValueName, string> = {
  listingType: 'Deal',
  category: 'Category',
  subcategory: 'Type',
  bedrooms: 'Bedrooms',
  bathrooms: 'Bathrooms',
  area: 'Area',
  furnishing: 'Furnishing',
  plotWidth: 'Plot width',
  plotLength: 'Plot length',
  tenure: 'Tenure',
  yearsLeft: 'Years left',
  grantor: 'Grantor',
  documents: 'Documents',
  placeId: 'Neighbourhood or town',
  location: 'Place in your own words',
  pin: 'Coordinates',
  digitalAddress: 'GhanaPost GPS address',
  precision: 'Position to publish',
  price: 'Price',
  pricePeriod: 'The price is for',
  priceType: 'Fixed or negotiable',
  vat: 'VAT',
  leaseTerm: 'Lease term',
  advanceMonths: 'Advance',
  deposit: 'Deposit',
  commission: 'Commission',
  viewingFee: 'Viewing fee',
  videos: 'Video links',
  title: 'Title',
  description: 'Description',
  amenities: 'Amenities',
  reference: 'Your reference',
  contactName: 'Contact name',
  phone: 'Phone',
  whatsapp: 'WhatsApp',
  email: 'Email',
};

/** Deep equality of JSON, whose keys the database returns in its own order. */
export function isSame(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => isSame(value, Reflect.get(other, key)))
  );
}

export const pickValues = (values: ListingValues, names: ValueName[]): Partial<ListingValues> =>
  Object.fromEntries(names.map((name) => [name, values[name]]));
