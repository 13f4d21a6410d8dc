import { formatNumber, parseCedis } from '@efie/shared-ui';

export type PriceField = 'minPrice' | 'maxPrice';
export type PriceRange = Record<PriceField, string>;
export type PriceErrors = Partial<PriceRange>;

/** In cedis. The database ignores a longer figure. */
const limit = 1e10;

function readPrice(typed: string): { cedis?: number; error?: string } {
  if (!typed.trim()) return {};
  const cedis = parseCedis(typed);
  if (cedis === undefined) return { error: 'Enter an amount in cedis, such as 2,500 or 350k.' };
  return cedis < limit ? { cedis } : { error: 'Enter an amount below 10 billion.' };
}

/** Reads typed prices into the plain cedis of an address. With any error there is no range. */
export function readPriceRange(typed: PriceRange): { range?: PriceRange; errors: PriceErrors } {
  const min = readPrice(typed.minPrice);
  const max = readPrice(typed.maxPrice);
  if (min.error || max.error) return { errors: { minPrice: min.error, maxPrice: max.error } };
  if ((min.cedis ?? 0) > (max.cedis ?? limit)) {
    return { errors: { maxPrice: 'The maximum cannot be less than the minimum.' } };
  }
  return {
    range: { minPrice: String(min.cedis ?? ''), maxPrice: String(max.cedis ?? '') },
    errors: {},
  };
}

/** A price from an address as its field shows it; empty when it is malformed. */
export function showPrice(parameter = ''): string {
  const { cedis } = readPrice(parameter);
  return cedis === undefined ? '' : formatNumber(cedis);
}
