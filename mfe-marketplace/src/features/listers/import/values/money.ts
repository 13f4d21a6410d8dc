import { CellError, findName, onlyName, quoted, withoutName } from './cell-context';
import type { CellContext, DecimalMark } from './cell-context';
import { figure, readFigure } from './number';
import { areaUnitIn } from './size';
import { plain } from './text';

const word = (source: string) => new RegExp(`(?<![a-z])(?:${source})(?![a-z])`);

// Windows-1252 has no cedi sign, so Excel saves it as a question mark.
export const currencies = {
  GHS: /gh ?[₵¢?]|[₵¢]|(?<![a-z])(?:gh[sc]\.?|(?:ghana )?cedis?|gh)(?![a-z])/,
  USD: /(?<![a-z])(?:usd? ?)?\$|\$|(?<![a-z])(?:usd|(?:us )?dollars?)(?![a-z])/,
  GBP: /£|(?<![a-z])(?:gbp|pounds?)(?![a-z])/,
  EUR: /€|(?<![a-z])(?:eur|euros?)(?![a-z])/,
};
const otherCurrency = word('[₦¥₹]|ngn|naira|cfa|xof|zar|kes|cad|aud|cny|aed');
const per = String.raw`(?:(?:/|per|a|every) ?)?`;
export const periods = {
  month: word(String.raw`${per}(?:month(?:ly)?|mo?nth|mth|mo)|p(?:\.| ?/)?m\.?|pcm`),
  year: word(String.raw`${per}(?:year(?:ly)?|yr|annum|annual(?:ly)?)|p(?:\.| ?/)?a\.?`),
  term: word(String.raw`(?:for )?(?:the )?(?:whole )?term`),
};
// A price for any of these is not the price of the listing, or not for a month or a year.
const otherRate = word(
  [
    String.raw`(?:per |/ ?)?(?:night|fortnight|day|week|wk|quarter|semester|hour)(?:s|ly)?|daily`,
    String.raw`(?:bi|semi|half)[ -]?(?:month|annual|year)[a-z]*`,
    String.raw`(?:[2-9]|1\d|two|three|six)[ -]?(?:month|year|mth|yr)s?|months|years|mths|yrs`,
    String.raw`(?:per |/ ?)(?:plot|unit|room|bed|head|person|student|met(?:er|re)|ft)|ps[fm]`,
  ].join('|'),
);
const vat = {
  included: /\(?\b(?:(?:inc|incl|including|inclusive of|with)\.? vat|vat incl(?:uded|usive)?)\b\)?/,
  excluded:
    /\(?(?:(?:\+ ?|\b(?:plus|ex|excl|excluding|exclusive of|before)\.? )vat|\bvat excl(?:uded|usive)?)\b\)?/,
};
const negotiable = /\(?(?<![a-z]|non-|non |not )(?:negotiable|neg\.?|ono)(?![a-z])\)?/;
const roughly =
  /^(?:about|around|approx(?:imately)?|roughly|asking|circa|ca?|est|~|≈)(?![a-z])[.:]? ?| ?\(?\bapprox\.?\)?$/g;

// By their number of zeros.
const scales: Record<string, RegExp> = {
  '3': /^(?:k|thousand)$/,
  '6': /^(?:m|mn|mil|mill|millions?)$/,
  '9': /^(?:bn|billion)$/,
};
const headingScales: Record<string, RegExp> = {
  '3': /(?<![\d,])(?:x ?1,?|['’])?000['’]?s?\b(?!,)|thousands?|(?<![a-z])k\b/,
  '6': /millions?|(?<![a-z])(?:mn|mil)\b|(?<![a-z/]|p[ .]|per |\/ )m\)/,
  '9': /billions?|(?<![a-z])bn\b/,
};
const severalPeriods = / ?(?:\/|\bper|\bfor|\bevery) ?([1-9]\d?) ?(months?|mths?|years?|yrs?)$/;
const amount = new RegExp(`^(${figure}) ?([a-z]*)$`);

export type Currency = keyof typeof currencies;
export type Period = keyof typeof periods;

export interface Money {
  /** In units of the currency. */
  amount: number;
  currency?: Currency;
  period?: Period;
  isNegotiable?: true;
  /** Whether VAT is included. */
  vat?: boolean;
  /** The 6 of "18,000 / 6 months". */
  months?: number;
}

export const currencyIn = (text: string) => onlyName(currencies, text);

export function otherRateIn(text: string) {
  const areaUnit = areaUnitIn(text);
  return areaUnit ? `per ${areaUnit}` : otherRate.exec(text.replaceAll('/', ' /'))?.[0];
}

/** A heading without the words that the reader of amounts understands. */
export const withoutMoneyUnits = (heading: string) =>
  [currencies, periods, vat, headingScales, { negotiable }].reduce(
    (text, patterns: Record<string, RegExp>) => withoutName(patterns, text),
    heading,
  );

/** What a note such as "Prices in USD, per plot" would change about the amounts, in a heading's words. */
export function unitsInNote(note: string, hasCurrency: boolean) {
  const foreign = findName(currencies, note.split(currencies.GHS).join(' '));
  const currency = hasCurrency
    ? undefined
    : (foreign ?? otherCurrency.exec(note)?.[0].toUpperCase());
  const scale = /(?<!\d)['’]000\b/.test(note)
    ? 'in thousands'
    : /\bin (?:thousands|[mb]illions)/.exec(note)?.[0];
  const [, per = ''] = /\b(per (?:sq\w*\.? )?\w+)/.exec(note) ?? [];
  return [scale, currency && `in ${currency}`, otherRateIn(per) && per].filter(Boolean).join(' ');
}

/** Takes out the first of the patterns that the text has. A second one is left, and fails. */
function takeOut<Name extends string>(patterns: Record<Name, RegExp>, text: string) {
  const name = findName(patterns, text);
  return [name, name ? text.replace(patterns[name], ' ') : text] as const;
}

/** Three digits after one mark are decimals in 1.250m, and never in a sum such as 1,250. */
function markFor(digits: string, suffix: string, fileMark?: DecimalMark) {
  if (!suffix) return fileMark === ',' && digits.includes(',') ? undefined : fileMark;
  return digits.includes('.') ? '.' : fileMark;
}

export function readMoney(text: string, { heading, decimalMark }: CellContext): Money {
  const typed = plain(text).replace(roughly, '');
  const rate = otherRateIn(typed) ?? otherRateIn(heading);
  if (rate) {
    throw new CellError(
      `${otherRateIn(typed) ? 'This' : 'The heading'} says ${quoted(rate)}. Give the amount for the whole property, and a rent by the month or the year.`,
    );
  }
  const [statedVat, withoutVat] = takeOut(vat, typed);
  const vatIs = statedVat ?? onlyName(vat, heading);
  const [period, withoutPeriod] = takeOut(periods, withoutVat.replaceAll('/', ' /'));
  const [currency, rest] = takeOut(currencies, withoutPeriod.replace(/ \/[-=]?/g, ' / '));
  const bare = rest.replace(negotiable, '').replace(/[\s,/()]+$/, '');
  const [, digits = '', suffix = ''] = amount.exec(bare.trim()) ?? [];

  if (!currency && otherCurrency.test(heading)) {
    throw new CellError('The heading names a currency other than cedis, dollars, pounds or euros.');
  }

  const scale = suffix ? findName(scales, suffix) : (onlyName(headingScales, heading) ?? '0');
  if (scale === '6' && suffix && /^\d+,\d{3}$/.test(digits) && decimalMark !== ',') {
    throw new CellError(`${quoted(text)} can be read in two ways. Write the amount in full.`);
  }
  const value = readFigure(digits, markFor(digits, suffix, decimalMark));
  if (value === undefined || value > Number.MAX_SAFE_INTEGER || scale === undefined) {
    throw new CellError(`${quoted(text)} is not one amount. Write it like 1,500 or GH₵1.2m.`);
  }

  return {
    amount: Number((value * 10 ** Number(scale)).toPrecision(15)),
    currency: currency ?? currencyIn(heading),
    period: period ?? onlyName(periods, heading),
    isNegotiable: negotiable.test(rest) || negotiable.test(heading) || undefined,
    vat: vatIs && vatIs === 'included',
  };
}

/** Null is "on request". */
export function readPrice(text: string, context: CellContext): Money | null {
  if (
    /^(?:(?:price )?(?:up)?on (?:request|application)|poa|por|call(?: for price)?)$/i.test(text)
  ) {
    return null;
  }
  const [span = '', count, unit = ''] = severalPeriods.exec(plain(text)) ?? [];
  const months = Number(count) * (unit.startsWith('y') ? 12 : 1);
  const price = readMoney(span ? plain(text).replace(span, '') : text, context);
  if (span && price.amount > 0) return { ...price, months };
  if (price.amount > 0) return price;
  context.warn('A price of 0 is shown as “Price on request”.');
  return null;
}
