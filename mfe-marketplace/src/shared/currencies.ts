import { formatNumber, toCedis } from '@efie/shared-ui';
import type { ExchangeRate } from './listing/types';

export const currencySymbols = { USD: 'US$', GBP: '£', EUR: '€' };
export const currencyNames = { USD: 'US dollars', GBP: 'Pounds', EUR: 'Euros' };

/** Three significant figures, because more would claim a precision that the rate lacks. */
export function inCurrency(pesewas: number, { currency, cedisPerUnit }: ExchangeRate, figures = 3) {
  const amount = Number((toCedis(pesewas) / cedisPerUnit).toPrecision(figures));
  return currencySymbols[currency] + formatNumber(amount, amount < 1 ? 2 : 0);
}

export const formatDollars = (cents: number) => currencySymbols.USD + formatNumber(cents / 100, 2);

export function describeRate({ currency, cedisPerUnit }: ExchangeRate): string {
  return `${currencySymbols[currency]}1 = GH₵${cedisPerUnit.toFixed(4).replace(/0{1,2}$/, '')}`;
}
