import type { Cell } from './sheet';

/** The formats that a workbook names only by number, reduced to what matters here. */
export function builtInFormat(id: number) {
  if (id === 9 || id === 10) return '0%';
  if ((id >= 5 && id <= 8) || id === 42 || id === 44) return '$0';
  return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) ? 'd-m-y' : '';
}

const daysBefore1970 = 25_569;
const tidy = (value: number) => Number(value.toPrecision(15));

/** A number as its cell shows it, where the format changes its meaning: $160,000 is not cedis. */
export function formattedNumber(value: number, format = ''): Cell {
  const [positive = ''] = format.split(';');
  // [$€-407] is a currency with a locale, [$-409] only a locale, and [Red] a colour.
  const shown = positive.replace(/\[(?:\$([^\]-]*))?[^\]]*\]/g, '"$1"').replace(/[_*]./g, '');
  const codes = shown.replace(/"[^"]*"|\\./g, '');

  if (codes.includes('%')) return `${tidy(value * 100)}%`;
  if (/^[^0#]*[dmyh][^0#]*$/i.test(codes)) {
    return new Date((value - daysBefore1970) * 86_400_000).toJSON()?.slice(0, 10) ?? value;
  }
  if (/^0{2,}$/.test(shown) && Number.isInteger(value)) {
    return String(value).padStart(shown.length, '0');
  }

  // Commas after the digits show thousands or millions, and the "k" or "m" only says so.
  const words = shown.replace(/General|E[+-]0+|[0#?.,@()"\\]/g, '').trim();
  const unit = /[0#],+(?![0#,])/.test(codes) ? words.replace(/ ?[km]$/i, '') : words;
  if (!/[\p{L}\p{Sc}]/u.test(unit)) return tidy(value);
  const isBefore = /^[^0#]*[\p{L}\p{Sc}]/u.test(shown.replace('General', '0'));
  return isBefore ? `${unit}${tidy(value)}` : `${tidy(value)} ${unit}`;
}
