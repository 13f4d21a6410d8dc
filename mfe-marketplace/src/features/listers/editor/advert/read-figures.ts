import { vocabulary } from '../../../../shared/vocabulary';
import { currencies } from '../../import/values/money';
import { anyOf } from '../../import/values/words';

export const phonePattern = /(?<![\d,.])(?:\+?233[ -]?(?:\(?0\)?)?|0)[235]\d(?:[ -]?\d){7}(?!\d)/g;

const rooms = anyOf(...Object.values(vocabulary.rooms));
const monthNames = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';

/** Figures that are no money. */
const otherFigures = new RegExp(
  [
    phonePattern.source,
    String.raw`https?://\S+|\S+@\w+\.\S+|\b[a-z]{2}-\d{3,4}-\d{3,4}\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b24/7\b|(?<![\d,.]|\d )0\d+`,
    String.raw`\d+ ?(?:ft|m|['’])? ?(?:[x×]|by) ?\d+(?! ?(?:month|mth|year|yr|\d))(?: ?(?:ft|feet|m)\b)?`,
    String.raw`(?<![\d,.])\d[\d,.]*[ -]?(?:${rooms}|plot|acre|hectare|sq[. a-z]*|m2|ft|feet|met(?:er|re)|km|min(?:ute)?|car|storey|unit|lit(?:er|re)|gallon|kva)s?\b`,
    String.raw`\d+ ?m (?:from|to|off|away|walk|drive)\b`,
    String.raw`\b(?:comm(?:unity)?\.? \d\d?(?! ?(?:%|[\d,.]*\d|month|mth|per ?cent))|(?:ref|code|id|no|number|phase)\b[.:# ]*[a-z-]*\d+(?![,.]\d))`,
    String.raw`\b(?:since|built(?: in)?|(?:${monthNames})[a-z]*,?) (?:19|20)\d\d\b`,
  ].join('|'),
  'g',
);

const currency = `(?:${Object.values(currencies)
  .map(({ source }) => source)
  .join('|')})`;
const count = String.raw`(?:\d{1,3}(?:\.\d)?|\b(?:an?|half(?: an?)?|one|two|three|four|five|six|twelve) )`;
const unit = String.raw`(?:mo?n?ths?|mos?|years?|yrs?)\b(?:['’]s?)?`;
const duration = String.raw`(?:${count} ?(?:${unit} ?)?(?:[-/&]|to|or|and(?: a)?) ?)?${count}[ -]?${unit}(?: and(?: a)? half)?`;
const rate = String.raw`[ (]*(?:(?:/|per|a(?! ${unit} (?:adv|dep|comm)\w*(?![ :]*${count}))|every|each) ?(?:\d+ ?)?(?:academic )?(?:${unit}|annum|m\b|night|day|w(?:ee)?k|sem\w*|quarter|plot|acre|sq\w*|head|person|room|bed|unit)|(?:for|x) ?${duration}|monthly|month\b|yearly|annually|daily|weekly|nightly|each\b|p[./]?[ma]\b)`;
const amount = String.raw`(?:${currency}[ :]*)?(?<![\d,.]\d|\d[,.]|\d)\d+(?:[,.]\d+| 000\b)*(?: ?(?:k|m|mn|mil|million|thousand|bn)(?![a-z]))?(?: ?${currency}(?! ?\d))?(?:/[-=])?(?:${rate})?`;

const labels = {
  advance: String.raw`(?:rent )?(?:adv(?:ance)?d?|upfront)(?: payment)?`,
  deposit: String.raw`(?:(?:security|caution|damage|refundable) )*(?:deposit|caution(?: fee)?)`,
  commission: String.raw`(?:agen(?:t|cy)(?:['’]?s)? )?(?:comm?iss?ion|comm)|agen(?:t|cy)(?:['’]?s)? (?:fee|charge)s?`,
  viewingFee: String.raw`(?:viewing|moving|inspection)(?: (?:fee|charge)s?)?`,
  serviceCharge: 'service (?:charge|fee)s?|maintenance fees?|estate dues',
  leaseTerm: 'lease(?: term| period)?',
};

export type Term = keyof typeof labels;
type Kind = Term | 'duration' | 'percent' | 'nothing' | 'amount';

/** The likeliest first. */
const takes: Record<Term, Kind[]> = {
  advance: ['duration', 'amount'],
  deposit: ['percent', 'duration', 'nothing', 'amount'],
  commission: ['percent', 'duration', 'nothing', 'amount'],
  viewingFee: ['nothing', 'amount'],
  serviceCharge: ['nothing', 'amount'],
  leaseTerm: ['duration'],
};

const tokenPattern = new RegExp(
  Object.entries({
    ...Object.fromEntries(
      Object.entries(labels).map(([name, words]) => [
        name,
        String.raw`(?<![a-z])(?:${words})\b\.?`,
      ]),
    ),
    percent: String.raw`(?:\d+ ?(?:-|to) ?)?\d+(?:\.\d+)? ?(?:%|per ?cent)`,
    duration,
    nothing: String.raw`\b(?:no|free|zero|none|nil)\b`,
    amount,
  })
    .map(([kind, source]) => `(?<${kind}>${source})`)
    .join('|'),
  'g',
);

export interface Token {
  kind: Kind;
  text: string;
  /** The words between it and its neighbours. */
  before: string;
  after: string;
}

function tokensOf(text: string): Token[] {
  const found = [...text.matchAll(tokenPattern)];
  const endOf = (index: number) => (found[index]?.index ?? 0) + (found[index]?.[0].length ?? 0);
  return found.map(({ 0: words, index: start, groups = {} }, index) => ({
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined) as Kind,
    text: words.trim(),
    before: text.slice(endOf(index - 1), start),
    after: text.slice(endOf(index), found[index + 1]?.index),
  }));
}

const rangeMark = /^ ?(?:-|to|or|\/) ?$/;
const leadsOn = /^(?:[ :=@(-]|\b(?:is|of|at|only|just|fee|required)\b)*$/;
const leadsBack = /^(?:[ )-]|\b(?:for|as|rent|of)\b)*$/;
const sizeOf = ({ text }: Token) =>
  parseFloat(/\d[\d.]*/.exec(text.replace(/[, ]/g, ''))?.[0] ?? '') *
  (/\d ?(?:k|m|th|bn)/.test(text) ? 1000 : 1);
const isPlain = ({ text }: Token) => /^[\d,. ]+$/.test(text);

/** The advance and the fees as they are written, and the amounts that are left over. */
export function figuresIn(words: string) {
  const text = words.toLowerCase().replace(/[−–—]/g, '-').replace(otherFigures, '|');
  const tokens = tokensOf(text);
  const taken = new Set<Token>();
  const terms: Partial<Record<Term, string[]>> = {};
  const largest = Math.max(...tokens.filter(({ kind }) => kind === 'amount').map(sizeOf));

  // From the end, so that in "1 year advance 2 months deposit" each has its own.
  for (const [index, label] of [...tokens.entries()].reverse()) {
    if (!(label.kind in labels)) continue;
    const term = label.kind as Term;
    const [next, previous] = [tokens[index + 1], tokens[index - 1]];
    const neighbours = [
      (leadsOn.test(label.after) || /^:\n$/.test(label.after)) &&
        (next?.kind !== 'nothing' || next.text !== 'no') &&
        next,
      // "2,500 viewing is on Saturday" has no fee.
      leadsBack.test(label.before) &&
        previous &&
        (previous.kind !== 'amount' || sizeOf(previous) < largest || sizeOf(previous) < 300) &&
        previous,
    ].flatMap((each) =>
      each &&
      !taken.has(each) &&
      (term === 'serviceCharge' ||
        each.kind !== 'amount' ||
        !new RegExp(`${rate}$`).test(each.text))
        ? each
        : [],
    );
    const value = takes[term].flatMap((kind) => neighbours.filter((each) => each.kind === kind))[0];
    if (!value) continue;
    taken.add(value);
    // The 36,000 of "2 years advance 36,000" may be the whole advance.
    if (term === 'advance' && next?.kind === 'amount' && neighbours.includes(next)) taken.add(next);
    const isRange =
      value.kind === 'amount' && rangeMark.test(value === next ? value.after : value.before);
    const isUnclear = isRange || (term === 'advance' && value.kind === 'amount');
    (terms[term] ??= []).push(isUnclear ? '' : value.kind === 'nothing' ? 'none' : value.text);
  }

  const isFree = (each?: Token) => each?.kind === 'amount' && !taken.has(each);
  const amounts = tokens.filter((each) => isFree(each) && (!isPlain(each) || sizeOf(each) >= 100));
  const hasRange = tokens.some(
    (each, index) =>
      amounts.includes(each) && isFree(tokens[index - 1]) && rangeMark.test(each.before),
  );
  return { terms, amounts, hasRange };
}

/** The text with a new line in place of each figure and fee. */
export const withoutFigures = (words: string) =>
  words
    .replace(new RegExp(phonePattern, 'g'), '\n')
    .replace(/\bcomm\.? (?=\d\d?\b(?! ?(?:%|[,.]\d|month|mth|per ?cent)))/gi, 'Community ')
    .replace(new RegExp(tokenPattern, 'gi'), (found, ...rest) => {
      const { amount: sum, nothing } = rest.at(-1) as Record<string, string | undefined>;
      return (sum && /^\d\d?$/.test(sum)) || nothing ? found : '\n';
    });
