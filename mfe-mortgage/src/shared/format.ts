import { formatMoney, formatNumber, toCedis } from '@efie/shared-ui';
import type { Limits } from './terms';

/** With its pesewas always shown, so that figures line up and do not jump as they change. */
export function formatExact(pesewas: number) {
  return formatMoney(pesewas, { decimals: 'always' });
}

/** Without the sign or the pesewas, for a table on a phone. */
export function formatWhole(pesewas: number) {
  return formatNumber(toCedis(pesewas), 0);
}

export function formatPercent(percent: number) {
  return `${percent.toLocaleString('en', { maximumFractionDigits: 3 })}%`;
}

export function formatRange({ least, most }: Limits) {
  return `${formatMoney(least)} to ${formatMoney(most)}`;
}
