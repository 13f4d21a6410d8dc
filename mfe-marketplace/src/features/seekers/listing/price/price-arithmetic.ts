import { formatNumber } from '@efie/shared-ui';
import type { AskingPrice } from '../../../../shared/listing/types';

/** Rounded alike in both directions, and "2,400%" for a figure with a slipped zero or two. */
const percentApart = (value: number, base: number) =>
  formatNumber(Math.round((Math.abs(value - base) / base) * 100));

export function againstMedian(price: number, median: number): string {
  const percent = price === median ? '0' : percentApart(price, median);
  if (percent === '0') return 'In line with the median';
  return `${percent}% ${price < median ? 'below' : 'above'} the median`;
}

/** Nothing for a first price, or between prices that pay for different periods. */
export function priceChange(later: AskingPrice, earlier?: AskingPrice) {
  if (earlier?.pricePeriod !== later.pricePeriod || earlier.price === later.price) return undefined;
  const isCut = later.price < earlier.price;
  const percent = percentApart(later.price, earlier.price);
  return { isCut, label: `${isCut ? 'Down' : 'Up'} ${percent === '0' ? 'under 1' : percent}%` };
}
