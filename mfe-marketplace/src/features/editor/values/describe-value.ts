import { withPeriod } from '../../../shared/listing-wording';
import type { Place } from '../types';
import type { ListingValues, ValueName } from './listing-values';

/** One value in words, for comparing two people's edits. */
export function describeValue(name: ValueName, values: ListingValues, places: Place[]): string {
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
    case 'viewingFee':
      return values[name].replace(/^(?=[\d,.]+$)/, 'GH₵') || 'Empty';
    default:
      return values[name] || 'Empty';
  }
}
