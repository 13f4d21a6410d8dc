import { CellError, findName, quoted, type CellContext, type DecimalMark } from './cell-context';
import { figure, readFigure } from './number';
import { plain } from './text';

const word = (source: string) => new RegExp(`(?<![a-z])(?:${source})(?![a-z])`);

// Windows-1252 has no cedi sign, so Excel saves it as a question mark.
const currencies = {
  GHS: /gh ?[₵¢?]|[₵¢]|(?<![a-z])(?:gh[sc]\.?|(?:ghana )?cedis?|gh)(?![a-z])/,
  USD: /(?<![a-z])(?:usd? ?)?\$|\$|(?<![a-z])(?:usd|(?:us )?dollars?)(?![a-z])/,
  GBP: /£|(?<![a-z])(?:gbp|pounds?)(?![a-z])/,
  EUR: /€|(?<![a-z])(?:eur|euros?)(?![a-z])/,
};
const otherCurrency = word('[₦¥₹]|ngn|naira|cfa|xof|zar|kes|cad|aud|cny|aed');
const per = String.raw`(?:(?:/|per|a|every) ?)?`;
const periods = {
  month: word(String.raw`${per}(?:month(?:ly)?|mo?nth|mth|mo)|p(?:\.| /)?m\.?|pcm`),
  year: word(String.raw`${per}(?:year(?:ly)?|yr|annum|annual(?:ly)?)|p(?:\.| /)?a\.?`),
  term: word(String.raw`(?:for )?(?:the )?(?:whole )?term`),
};
const negotiable = /\(?(?<![a-z]|non-|non |not )(?:negotiable|neg\.?|ono)(?![a-z])\)?/;
// By their number of zeros.
const scales: Record<string, RegExp> = {
  '3': /^(?:k|thousand)$/,
  '6': /^(?:m|mn|mil|mill|millions?)$/,
  '9': /^(?:bn|billion)$/,
};
const headingScales: Record<string, RegExp> = {
  '3': /['’(]000s?\b|thousands?/,
  '6': /millions?|\((?:\S+ )?mn?\)/,
};
const amount = new RegExp(`^(${figure}) ?([a-z]*)$`);

export type Currency = keyof typeof currencies;
export type Period = keyof typeof periods;

export interface Money {
  /** In units of the currency. */
  amount: number;
  currency?: Currency;
  period?: Period;
  isNegotiable?: true;
}

export const currencyIn = (text: string) => findName(currencies, text);
export const periodIn = (text: string) => findName(periods, text);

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

function readMoney(text: string, { heading, decimalMark }: CellContext): Money {
  const [period, withoutPeriod] = takeOut(periods, plain(text).replaceAll('/', ' /'));
  const [currency, rest] = takeOut(currencies, withoutPeriod.replace(/ \/[-=]?/g, ' / '));
  const bare = rest.replace(negotiable, '').replace(/[\s,/()]+$/, '');
  const [, digits = '', suffix = ''] = amount.exec(bare.trim()) ?? [];

  if (!currency && otherCurrency.test(heading)) {
    throw new CellError('The heading names a currency other than cedis, dollars, pounds or euros.');
  }

  const scale = suffix ? findName(scales, suffix) : (findName(headingScales, heading) ?? '0');
  if (scale === '6' && suffix && /^\d+,\d{3}$/.test(digits) && decimalMark !== ',') {
    throw new CellError(`${quoted(text)} can be read in two ways. Write the amount in full.`);
  }
  const value = readFigure(digits, markFor(digits, suffix, decimalMark));
  if (value === undefined || scale === undefined) {
    throw new CellError(`${quoted(text)} is not one amount. Write it like 1,500 or GH₵1.2m.`);
  }

  return {
    amount: Number((value * 10 ** Number(scale)).toPrecision(15)),
    currency: currency ?? currencyIn(heading),
    period: period ?? periodIn(heading),
    isNegotiable: negotiable.test(rest) || undefined,
  };
}

/** Null is "on request". */
export function readPrice(text: string, context: CellContext): Money | null {
  if (
    /^(?:(?:price )?(?:up)?on (?:request|application)|poa|por|call(?: for price)?)$/i.test(text)
  ) {
    return null;
  }
  const price = readMoney(text, context);
  if (price.amount > 0) return price;
  context.warn('A price of 0 is shown as “Price on request”.');
  return null;
}

export function readFee(text: string, context: CellContext): Money {
  return /^(?:none|no|nil|free)$/i.test(text) ? { amount: 0 } : readMoney(text, context);
}
