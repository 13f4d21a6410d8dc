import { withPeriod } from '../../../../shared/listing-wording';
import { listingFields, type FieldName } from '../../fields/listing-fields';
import type { Place } from '../types';
import type { ListingValues } from './listing-values';

const inCedis = (text: string) => text.replace(/^(?=[\d,.]+$)/, 'GH₵');

/** One value in words, for comparing two people's edits. */
export function describeValue(name: FieldName, values: ListingValues, places: Place[]): string {
  switch (name) {
    case 'placeId':
      return places.find(({ id }) => String(id) === values.placeId)?.label ?? 'Empty';
    case 'videos':
      return values.videos.map(({ url, title }) => `${title} ${url}`.trim()).join(', ') || 'None';
    case 'amenities':
    case 'documents':
      return values[name].join(', ') || 'None';
    case 'pricePeriod':
      return withPeriod('Paid', { pricePeriod: values.pricePeriod || null });
    case 'title':
      return values.title || 'The suggested title';
    case 'price':
    case 'deposit':
    case 'commission':
      return inCedis(values[name]) || 'Empty';
    default:
      return (
        (listingFields[name].type?.is === 'money' ? inCedis(values[name]) : values[name]) || 'Empty'
      );
  }
}
