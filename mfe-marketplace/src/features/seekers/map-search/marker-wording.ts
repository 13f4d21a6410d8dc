import { formatCompactMoney, formatNumber } from '@efie/shared-ui';
import { countProperties } from '../../../shared/listing-wording';
import type { MapMarker } from './types';

const periods = { month: '/mo', year: '/yr', term: '' };

/** What a marker shows, and its full name, which begins with the same words. */
export function markerWording({ count, listing }: MapMarker) {
  if (!listing) return { text: formatNumber(count), name: countProperties(count) };

  const { price, pricePeriod, title } = listing;
  const period = pricePeriod ? periods[pricePeriod] : '';
  const text = price === null ? 'On request' : formatCompactMoney(price) + period;
  return { text, name: `${text}, ${title}` };
}
