import { eachPlain, type FieldName } from '../../fields/listing-fields';
import type { ListingFields } from '../types';

/** The form before anything is typed. A value is the text of its control. */
export const emptyValues = {
  ...eachPlain('name', () => ''),
  listingType: 'For Rent' as ListingFields['listing_type'] | '',
  category: 'Residential' as ListingFields['category'],
  area: '',
  plotWidth: '',
  plotLength: '',
  documents: [] as string[],
  placeId: '',
  location: '',
  pin: '',
  digitalAddress: '',
  precision: 'approximate' as 'approximate' | 'exact',
  price: '',
  pricePeriod: 'month' as NonNullable<ListingFields['price_period']> | '',
  priceType: 'Fixed' as ListingFields['price_type'],
  deposit: '',
  commission: '',
  videos: [] as { url: string; title: string }[],
  /** Empty while the composed title is used. */
  title: '',
  amenities: [] as string[],
  notes: '',
  contactName: '',
  phone: '',
  whatsapp: '',
  email: '',
} satisfies Record<FieldName, unknown>;

export type ListingValues = typeof emptyValues;
export type TextName = Exclude<FieldName, 'documents' | 'amenities' | 'videos'>;
export type Problems = Partial<Record<FieldName, string>>;

/** Deep equality of JSON, whose keys the database returns in its own order. */
export function isSame(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => isSame(value, Reflect.get(other, key)))
  );
}

export const pickValues = (values: ListingValues, names: FieldName[]): Partial<ListingValues> =>
  Object.fromEntries(names.map((name) => [name, values[name]]));
