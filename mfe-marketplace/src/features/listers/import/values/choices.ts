import { vocabulary } from '../../../../shared/vocabulary';
import { CellError, onlyName, quoted, withoutName, type CellContext } from './cell-context';
import { currencies, periods } from './money';
import { unitWords } from './size';
import { fold, plain, splitList } from './text';
import { dealWords, furnishingWords } from './words';

const listed = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function choice<Value>(choices: string[], find: (text: string) => Value | undefined) {
  function read(text: string): Value {
    const value = find(text);
    if (value !== undefined) return value;
    throw new CellError(`${quoted(text)} is not known here. Use ${listed.format(choices)}.`);
  }
  return { read, find, choices };
}

/** Each value with the other ways, folded, that people write it. */
export function oneOf<Value extends string>(spellings: Record<Value, string>) {
  const values = Object.keys(spellings) as Value[];
  const known = new Map(
    values.flatMap((value) =>
      [fold(value), ...spellings[value].split(', ').filter(Boolean)].map((each) => [each, value]),
    ),
  );
  return choice(values, (text) => known.get(fold(text)));
}

const deals = oneOf({ ...dealWords, 'For Rent': `${dealWords['For Rent']}, let` });

export const deal = {
  ...deals,
  read(text: string, { heading }: CellContext) {
    if (fold(text) !== 'let' || !heading.includes('status')) return deals.read(text);
    throw new CellError(`${quoted(text)} may mean that it is taken. Write To Let if it is not.`);
  },
};

export const category = oneOf({ Residential: '', Commercial: '', Land: 'lands' });

export const furnishing = oneOf({
  Furnished: `${furnishingWords.Furnished}, yes, y, 1, full, true`,
  'Semi-furnished': `${furnishingWords['Semi-furnished']}, semi`,
  Unfurnished: `${furnishingWords.Unfurnished}, no, n, 0, none, false`,
});

export const priceType = oneOf({
  Fixed: 'no, n, false, non negotiable, not negotiable',
  Negotiable: 'yes, y, true, neg',
});

export const tenure = oneOf({
  Freehold: vocabulary.tenure.freehold,
  Leasehold: `${vocabulary.tenure.leasehold}, lease`,
});

export const grantor = oneOf({
  Stool: 'stool land',
  Skin: 'skin land',
  Family: 'family land',
  State: 'state land, government',
  Private: 'private land, individual',
});

const answer = oneOf({ Yes: 'y, true, 1, included', No: 'n, false, 0, excluded, none' });
export const yesOrNo = { ...answer, read: (text: string) => answer.read(text) === 'Yes' };

const { documents } = vocabulary;
const landDocument = oneOf({
  'Title certificate': documents['title-certificate'],
  Indenture: documents.indenture,
  'Site plan': documents['site-plan'],
  'Allocation note': `${documents['allocation-note']}, allocation`,
});

export const readLandDocuments = (text: string) =>
  /^none$/i.test(text)
    ? []
    : [...new Set(splitList(text.replace(/,| and | & /gi, ';')).map(landDocument.read))];

/** A unit with nothing beside it: "USD a month" is more than a currency, and "6 months" no period. */
const unitAlone = <Name extends string>(patterns: Record<Name, RegExp>, choices: string[]) =>
  choice(choices, (text) => {
    const rest = withoutName(patterns, plain(text));
    return /^[\s()./]*$/.test(rest) ? onlyName(patterns, plain(text)) : undefined;
  });

export const currency = unitAlone(currencies, ['GHS', 'USD', 'GBP', 'EUR']);
export const areaUnit = unitAlone(unitWords, ['sqft', 'sqm', 'acres', 'hectares']);
export const period = unitAlone(periods, ['Month', 'Year', 'Whole term']);

/** How many cars, where yes is one. */
export function readParking(text: string, context: CellContext): number {
  if (/^\d{1,6}(?:[.,]0+)?\+?(?: (?:cars?|spaces?|garages?|vehicles?|bays?))?$/i.test(text))
    return parseInt(text);
  try {
    return Number(yesOrNo.read(text));
  } catch {
    context.warn(`${quoted(text)} is not yes, no or a number of cars, so it is left out.`);
    return 0;
  }
}
