import type { Stated } from '../columns/fields';
import { isFilled, type SheetRow } from '../sheet/sheet';
import { cleanText, fold } from '../values/text';
import { anyOf, dealWords, finderOf } from '../values/words';
import type { PlaceMatcher } from './places';

const dealIn = finderOf(dealWords);
const filler = new RegExp(
  String.raw`\b(?:${anyOf(...Object.values(dealWords))}|properties|property|listings|houses|homes|apartments|flats|lands?|plots|rooms|shops|offices|in|at|area)\b`,
  'g',
);

/** What a row of one cell says, apart from its deal: the place, if it is a heading. */
export function headingOf({ cells }: SheetRow) {
  const [only, ...others] = cells.filter(isFilled);
  const text = others.length === 0 && typeof only === 'string' ? cleanText(only) : '';
  if (text.length > 60 || !/\p{L}{2}/u.test(text)) return undefined;
  return { text, deal: dealIn(text), words: fold(text).replace(filler, '').trim() };
}

/** Gives the function that says, row after row, what headings such as "FOR SALE" or "EAST LEGON" above it say. */
export function createSectionReader(matchPlace: PlaceMatcher) {
  let section: Pick<Stated, 'deal' | 'place'> = {};
  return (row: SheetRow) => {
    const heading = headingOf(row);
    if (!heading) return { section, isHeading: false };

    const { deal = section.deal, words } = heading;
    const { isWhole, place } = matchPlace(words);
    const isHeading = words ? isWhole : Boolean(heading.deal);
    // Whatever else it is, it may begin another place, which is not the one before.
    section = isHeading
      ? { deal, place: words ? place && words : section.place }
      : { deal: section.deal };
    return { section, isHeading };
  };
}
