import { formatNumber, parseCedis } from '@efie/shared-ui';

export const priceFields = ['minPrice', 'maxPrice', 'maxCash'] as const;

export type PriceField = (typeof priceFields)[number];
export type Prices = Partial<Record<PriceField, string>>;

/** In cedis. The database ignores a longer figure. */
const limit = 1e10;

const foreignSign = /(?:us)?\$|[£€]/i;
const signs: Record<string, string> = { $: 'USD', '£': 'GBP', '€': 'EUR' };

function readPrice(typed = ''): { cedis?: number; error?: string } {
  if (!typed.trim()) return {};
  const cedis = parseCedis(typed.replace(foreignSign, ''));
  if (cedis === undefined) return { error: 'Enter an amount in cedis, such as 2,500 or 350k.' };
  return cedis < limit ? { cedis } : { error: 'Enter an amount below 10 billion.' };
}

/**
 * Reads typed prices into the plain cedis of an address, and gives those that differ from the
 * applied ones. With any error it gives none.
 */
export function readPriceEdits(typed: Prices, applied: Prices) {
  const edits: Record<string, string> = {};
  const errors: Prices = {};
  for (const name of priceFields) {
    const { cedis, error } = readPrice(typed[name]);
    if (error) errors[name] = error;
    const currency = signs[foreignSign.exec(typed[name] ?? '')?.[0].slice(-1) ?? ''];
    if (currency) edits.currency = currency;
    if (cedis !== readPrice(applied[name]).cedis) edits[name] = String(cedis ?? '');
  }
  return { edits: Object.keys(errors).length > 0 ? {} : edits, errors };
}

/** A price from an address as its field shows it; empty when it is malformed. */
export function showPrice(parameter?: string): string {
  const { cedis } = readPrice(parameter);
  return cedis === undefined ? '' : formatNumber(cedis);
}
