import { parseCedis, toPesewas } from '@efie/shared-ui';

/** A fee in months of rent, or as a percentage of a sale's price or else of the advance. */
export type FeeShare = { months: number } | { percent: number };

/** A fee as its lister gave it: in pesewas, in months of rent, or as a percentage. */
export type Fee = { amount: number } | FeeShare;

const figure = String.raw`(\d{1,3}(?:\.\d{1,3})?|\.\d{1,3})`;
const percentage = new RegExp(String.raw`^${figure} ?(?:%|pct|per ?cent)$`);
const period = new RegExp(
  String.raw`^${figure}[ -]?(?:(months?|mo?n?ths?|mos?)|years?|yrs?)(?:['’]s?)?(?:(?: of)? rent)?\.?$`,
);
const counts = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

function inFigures(text: string) {
  return text
    .replace(/^(?:half(?: a)?|(?:½|1\/2)(?: a)?) ?/, '0.5 ')
    .replace(/^an? /, '1 ')
    .replace(/^[a-z]+/, (word) => (counts.includes(word) ? String(counts.indexOf(word)) : word));
}

/**
 * Reads "10%", "1 month", "half a month's rent", "1 year" or an amount in cedis. Any word that it
 * cannot use makes the whole unreadable, as do more than 100% and more than ten years.
 */
export function readFee(text: string): Fee | undefined {
  const cedis = parseCedis(text);
  if (cedis !== undefined) return { amount: toPesewas(cedis) };

  const words = inFigures(text.trim().toLowerCase().replace(/\s+/g, ' '));
  const [, share] = percentage.exec(words) ?? [];
  if (share) return Number(share) <= 100 ? { percent: Number(share) } : undefined;

  const [, count, inMonths] = period.exec(words) ?? [];
  const months = Number((Number(count) * (inMonths ? 1 : 12)).toFixed(3));
  return months <= 120 ? { months } : undefined;
}
