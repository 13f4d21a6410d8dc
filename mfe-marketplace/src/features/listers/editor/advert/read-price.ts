import { readCell } from '../../import/plan/read-row';
import { findName, onlyName } from '../../import/values/cell-context';
import { currencies, otherRateIn, periods, type Money } from '../../import/values/money';
import type { figuresIn, Token } from './read-figures';

const otherCosts = String.raw`water|light|electricity|bills?|sanitation|garbage|refuse|cleaning|security|dues|fees?|charges?|down ?payment|initial(?: payment)?|instal+ments?|total(?:l?ing)?|income|yields?|rented(?: out)?|registration|documentation|discount|agreement`;
const isOtherCost = ({ before, after }: Token) =>
  new RegExp(
    String.raw`\b(?:${otherCosts}|was|save|instead of|(?:reduced|down|slashed) from|old price)(?: (?:is|of|at|for))?[ :=-]*$`,
  ).test(before) ||
  new RegExp(
    String.raw`^ ?(?:(?:for|as) (?:the )?(?:${otherCosts})|off|down ?payment|in total|discount)\b`,
  ).test(after);

const priceWord =
  /(?:\b(?:price|rent|going(?: for| at)?|asking|selling(?: for| at)?|cost|amount|for|at|now|only)|@)[ :=-]*$/;
const foreign = /[$£€₦]|\b(?:usd|dollars?|gbp|pounds?|euros?|naira|cfa)\b/i;

/** The words in its own clause, on either side. */
const clauseOf = ({ before, after }: Token) =>
  [/[^\n|,.;]*$/.exec(before)?.[0] ?? '', /^[^\n|,.;]*/.exec(after)?.[0] ?? ''] as const;

function read(token: Token) {
  const [before, after] = clauseOf(token);
  // "Monthly rent: 2,500" and "Price in dollars: 900" say it as a column's heading would.
  const heading =
    /\b(?:(?:monthly|yearly|annual) )?(?:price|rent|cost)\b.*/.exec(before)?.[0] ?? '';
  const text = token.text
    .replace(/\/ ?m$/, '/month')
    .replace(/[(:]/g, ' ')
    .replace(/\bmn?th\b|\bmnth\b/, 'month');
  const money = readCell('price', text, { heading }).value as Money | null | undefined;
  const isOpen =
    /\b(?:from|starting(?: at)?|between|up to) *$/.test(before) ||
    (/^ ?(?:\+|and above|upwards?)/.test(after) && !/^ ?\+ ?(?:vat|$)/.test(after));
  const isForLess = otherRateIn(after.replace(/\bsq.*/, '')) && /^ ?\(?(?:per|\/|a)\b/.test(after);
  if (!money || money.months || isOpen || isForLess) return undefined;
  return {
    ...money,
    currency:
      money.currency ?? findName(currencies, /^ ?\(?(?:in )?[a-z$]+/.exec(after)?.[0] ?? ''),
    period:
      money.period ??
      onlyName(
        periods,
        /^ ?\(?(?:neg\w* |only )?\(?(?:per |\/ ?|monthly|yearly)[a-z]*/.exec(after)?.[0] ?? '',
      ),
  };
}

/** The advert's one price, or else why there is none to be sure of. */
export function priceAmong(
  { amounts, hasRange }: ReturnType<typeof figuresIn>,
  text: string,
): { price?: Money; doubt?: string } {
  const offered = amounts.filter((token) => !isOtherCost(token));
  const marked = offered.filter(
    ({ text: written, before }) => /[^\d,. ]/.test(written) || priceWord.test(before),
  );
  const candidates = marked.length > 0 ? marked : offered;
  const [first] = candidates;
  if (!first) return {};

  const [price, ...others] = candidates.map(read);
  if (!price)
    return {
      doubt: `“${first.text}” cannot be read as one price for the whole property, by the month or the year.`,
    };
  const differs = (other?: Money) =>
    other?.amount !== price.amount ||
    (['currency', 'period'] as const).some(
      (part) => other[part] && price[part] && other[part] !== price[part],
    );
  // As the 2,000 of "2,000 - 2,500 a month" is.
  const isRival = (token: Token) =>
    Math.abs(Math.log((read(token)?.amount ?? 0) / price.amount)) < 1.2;
  if (
    others.some(differs) ||
    hasRange ||
    offered.some((token) => !candidates.includes(token) && isRival(token))
  ) {
    return { doubt: 'It names more than one price.' };
  }

  const whole = others.reduce<Money>(
    (known, other) => ({
      ...known,
      currency: known.currency ?? other?.currency,
      period: known.period ?? other?.period,
    }),
    price,
  );
  if (whole.currency === 'GBP' || whole.currency === 'EUR')
    return { doubt: 'Give the price in cedis or dollars.' };
  if (!whole.currency && foreign.test(text))
    return { doubt: 'It is not clear which currency the price is in.' };
  return { price: whole };
}

/** "All per month", under a list. Beside a figure it is that figure's. */
export const periodOfAll = (common: string) =>
  onlyName(
    periods,
    common
      .toLowerCase()
      .split(/[\n|,.;]/)
      .filter((clause) => /^[^\d]*\b(?:per (?:month|year|annum)|monthly|yearly)\W*$/.test(clause))
      .join(' '),
  );
