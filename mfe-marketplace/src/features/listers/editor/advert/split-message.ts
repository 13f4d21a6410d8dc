import { vocabulary } from '../../../../shared/vocabulary';
import { cleanText } from '../../import/values/text';
import { anyOf } from '../../import/values/words';
import { figuresIn } from './read-figures';

const rule = '---';
const chatHeading =
  /^(?:\[[\d/.,:\s]+(?:[ap]m)?[\d/.,\s]*\]|\d[\d/]+, \d+:\d+(?: ?[ap]m)? -) [^:\n]{1,40}: ?/gim;

/** Plain words, without the phone's formatting. A picture parts what is on either side of it. */
export const tidy = (message: string) =>
  cleanText(message)
    .replace(/^(\d)\ufe0f?\u20e3(?!\d| ?b(?:ed|d|r))[.)]? ?/gim, '$1) ')
    .replace(/\ufe0f|\u20e3|\u200d/g, '')
    .normalize('NFKC')
    .replace(chatHeading, `${rule}\n`)
    .replace(/^ ?(?:[-=_*~.•—━─➖] ?){3,}$/gmu, rule)
    // Struck through, as an old price is.
    .replace(/~[^~\n]+~|[*_]/g, '')
    .replace(/📍 ?(?:loc(?:ation)?\b[ :-]*)?|\bloc(?:ation)?\b ?[:=-]? ?/giu, '| location: ')
    .replace(/💲/gu, '$')
    .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}•✓]+/gu, '|')
    .replace(/^[ |]+|[ |]+$/gm, '');

const kinds = anyOf(...Object.values(vocabulary.propertyType), 'acre, studio').replace(
  'chamber and hall',
  'chamber (?:and|&) hall',
);
const namesProperty = new RegExp(
  String.raw`(?<![a-z])(?:${kinds}|${anyOf(vocabulary.rooms.Beds)})s?\b(?! ?room)`,
  'i',
);
const numbering = /^(?:option |no\.? ?|#)?\(?\d{1,2} ?[.):](?!\d) ?/i;

const hasPrice = (line: string) => figuresIn(line).amounts.length > 0;
const hasProperty = (lines: string[]) => lines.some((line) => namesProperty.test(line));

/** Unlike a heading, such as "HOUSES FOR RENT". */
const isOwnLine = (line: string) =>
  hasProperty([line]) && (numbering.test(line) || /\d/.test(line));

const namesDeal = (line = '') =>
  /^\D{0,40}\b(?:for (?:sale|rent|lease)|to let|rentals|sales)\b\D{0,40}$/i.test(line);

/** "FOR SALE" and "LANDS FOR SALE AT OYIBI" stand over all the adverts that follow. */
const isHeading = (line = '') =>
  namesDeal(line) && (namesProperty.exec(line)?.[0] ?? 's').toLowerCase().endsWith('s');

const isForAll = /^(?:all|both|each|n\.?b|note|terms|prices|monthly)\b/i;

/** Where the advert starts that has the price on the last of these lines, which follow another's price. */
function startAmong(lines: string[], following: string[], hasHeadings: boolean) {
  const isHead = (index: number) => hasProperty(lines.slice(index, index + 1));
  const isAfterGap = (index: number) => Boolean(lines[index]) && lines[index - 1] === '';
  const last = lines.length - 1;
  const rules = [
    (index: number) => hasHeadings && isHeading(lines[index]),
    (index: number) =>
      lines[index] === rule || (numbering.test(lines[index] ?? '') && isHead(index)),
    (index: number) => isAfterGap(index) && (isHead(index) || isHead(index + 1) || index === last),
    isHead,
  ];
  const start = rules
    .map((fits) => [...lines.keys()].find(fits))
    .find((index) => index !== undefined);
  return hasProperty([...lines.slice(start), ...following]) ? start : undefined;
}

/** Each advert of a tidy message, with its heading and what is said below them all. */
export function splitMessage(message: string) {
  const lines = message.replace(/(?<=[a-z\d]{3}[.;!]) (?=\S)/gi, '\n').split('\n');
  const priced = [...lines.keys()].filter((index) => hasPrice(lines[index] ?? ''));
  const starts = new Set<number>();
  const hasHeadings = lines
    .slice(
      0,
      lines.findIndex((line) => /\d/.test(line)),
    )
    .some(isHeading);

  priced.forEach((index, turn) => {
    const before = priced[turn - 1];
    if (before === undefined) return;
    const start = startAmong(
      lines.slice(before + 1, index + 1),
      lines.slice(index + 1, priced[turn + 1]),
      hasHeadings,
    );
    if (start !== undefined) starts.add(before + 1 + start);
  });
  // One without a price is known only by its number, or the rule above it.
  lines.forEach((line, index) => {
    const isMarked =
      lines[index - 1] === rule || (numbering.test(line) && /\b(?:at|in|for)\b|@/i.test(line));
    const earlier = Math.max(0, ...[...starts].filter((start) => start <= index));
    if (isMarked && hasProperty([line]) && lines.slice(earlier, index).some(isOwnLine))
      starts.add(index);
  });

  const edges = [0, ...[...starts].sort((one, other) => one - other)];
  const parts = edges.map((start, turn) => lines.slice(start, edges[turn + 1]));
  const [first = [], last = []] = [parts[0], parts.at(-1)];
  const joined = (some: string[]) =>
    some
      .filter((line) => line !== rule)
      .join('\n')
      .trim()
      .replace(numbering, '');
  if (parts.length === 1) return [{ text: joined(first), above: '', below: '' }];

  const top = first.slice(0, first.findIndex(hasPrice) + 1);
  const ownStart = top.findLastIndex(
    (line, index) =>
      (numbering.test(line) || !top[index - 1] || index === top.length - 1) && hasProperty([line]),
  );
  let above = joined(first.splice(0, Math.max(ownStart, 0)));

  const lastPrice = last.findLastIndex(hasPrice);
  const gap = last.findIndex((line, index) => (!line || isForAll.test(line)) && index > lastPrice);
  const below = joined(gap > 0 ? last.splice(gap) : []);
  return parts.flatMap((part) => {
    if (isHeading(part[0])) above = part[0] ?? '';
    return joined(part) ? { text: joined(part), above, below } : [];
  });
}
