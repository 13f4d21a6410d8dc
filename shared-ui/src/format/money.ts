import { formatNumber } from './number';

const symbol = 'GH₵';
const compactUnits = ['', 'k', 'm', 'bn'];

interface MoneyOptions {
  /** `auto` shows pesewas only when there are some; `never` rounds to whole cedis. */
  decimals?: 'auto' | 'always' | 'never';
}

export function toPesewas(cedis: number): number {
  // 1.005 * 100 is 100.49999999999999 in binary; trimming that noise lets it round as written.
  return Math.round(Number((cedis * 100).toPrecision(15)));
}

export function toCedis(pesewas: number): number {
  return pesewas / 100;
}

function withSymbol(pesewas: number, figure: string) {
  return `${pesewas < 0 && /[1-9]/.test(figure) ? '-' : ''}${symbol}${figure}`;
}

/** "GH₵1,234.50" */
export function formatMoney(pesewas: number, { decimals = 'auto' }: MoneyOptions = {}): string {
  const amount = Math.round(Math.abs(pesewas));
  if (decimals === 'never' || (decimals === 'auto' && amount % 100 === 0)) {
    return withSymbol(pesewas, formatNumber(Math.round(amount / 100)));
  }
  const fraction = String(amount % 100).padStart(2, '0');
  return withSymbol(pesewas, `${formatNumber(Math.floor(amount / 100))}.${fraction}`);
}

/** Three significant figures, for map pins and chips: "GH₵850k", "GH₵1.25m". */
export function formatCompactMoney(pesewas: number): string {
  let figure = Number(toCedis(Math.abs(pesewas)).toPrecision(3));
  let unit = 0;
  for (; figure >= 1000 && unit < compactUnits.length - 1; unit += 1) figure /= 1000;
  return withSymbol(pesewas, `${formatNumber(figure, unit === 0 ? 0 : 2)}${compactUnits[unit]}`);
}

export function formatPrice(pesewas: number | null): string {
  return pesewas === null ? 'Price on request' : formatMoney(pesewas);
}
