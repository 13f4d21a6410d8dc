import { formatCompactMoney, formatNumber } from '@efie/shared-ui';
import { countProperties } from '../../../shared/listing-wording';
import type { MapMarker } from './types';

const periods = { month: '/mo', year: '/yr', term: '' };

/** What a marker shows, and its full name, which begins with the same words. */
export function markerWording({ count, isEstimate, listing }: MapMarker) {
  if (isEstimate) {
    const rounded = Number(count.toPrecision(2));
    return { text: `~${formatNumber(rounded)}`, name: `~${countProperties(rounded)}` };
  }
  if (!listing) return { text: formatNumber(count), name: countProperties(count) };

  const { price, pricePeriod, title } = listing;
  const period = pricePeriod ? periods[pricePeriod] : '';
  const text = price === null ? 'On request' : formatCompactMoney(price) + period;
  return { text, name: `${text}, ${title}` };
}
