import { formatMoney } from '@efie/shared-ui';
import type { Limits } from './terms';

/** With its pesewas always shown, so that figures line up and do not jump as they change. */
export function formatExact(pesewas: number) {
  return formatMoney(pesewas, { decimals: 'always' });
}

export function formatRange({ least, most }: Limits) {
  return `${formatMoney(least)} to ${formatMoney(most)}`;
}
