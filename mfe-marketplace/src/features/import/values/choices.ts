import { CellError, quoted, type CellContext } from './cell-context';
import { currencyIn, periodIn } from './money';
import { areaUnitIn } from './size';
import { fold, plain, splitList } from './text';

const listed = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function choice<Value>(choices: string[], find: (text: string) => Value | undefined) {
  function read(text: string): Value {
    const value = find(text);
    if (value !== undefined) return value;
    throw new CellError(`${quoted(text)} is not known here. Use ${listed.format(choices)}.`);
  }
  return { read, choices };
}

/** Each value with the other ways, folded, that people write it. */
function oneOf<Value extends string>(spellings: Record<Value, string>) {
  const values = Object.keys(spellings) as Value[];
  const known = new Map(
    values.flatMap((value) =>
      [fold(value), ...spellings[value].split(', ').filter(Boolean)].map((each) => [each, value]),
    ),
  );
  return choice(values, (text) => known.get(fold(text)));
}

export const deal = oneOf({
  'For Sale': 'sale, sales, sell, selling, buy, to buy, on sale, forsale, outright sale',
  'For Rent': 'rent, rental, rentals, renting, to let, tolet, let, letting, to rent, forrent',
  'For Lease': 'lease, leasing, to lease, long lease, forlease',
});

export const status = oneOf({
  Available: 'active, published, live, vacant, on the market',
  'Under Offer': 'offer, pending, reserved',
  Let: 'rented, rented out, leased, occupied',
  Sold: 'sold out',
  Withdrawn: 'inactive, off market, off the market, archived',
  Draft: 'unpublished',
});

export const category = oneOf({ Residential: '', Commercial: '', Land: 'lands' });

export const furnishing = oneOf({
  Furnished: 'yes, fully furnished, full, true',
  'Semi-furnished': 'semi, semifurnished, partly furnished, part furnished, partially furnished',
  Unfurnished: 'no, not furnished, un furnished, none, false',
});

export const priceType = oneOf({
  Fixed: 'no, false, non negotiable, not negotiable',
  Negotiable: 'yes, true, neg',
});

export const tenure = oneOf({ Freehold: 'free hold', Leasehold: 'lease hold, lease' });

export const grantor = oneOf({
  Stool: 'stool land',
  Skin: 'skin land',
  Family: 'family land',
  State: 'state land, government',
  Private: 'private land, individual',
});

const answer = oneOf({ Yes: 'y, true, 1, included', No: 'n, false, 0, excluded, none' });
export const yesOrNo = { ...answer, read: (text: string) => answer.read(text) === 'Yes' };

const landDocument = oneOf({
  'Title certificate': 'title, land title, titled, land title certificate',
  Indenture: '',
  'Site plan': 'siteplan',
  'Allocation note': 'allocation, allocation paper, allocation letter',
});

export const readLandDocuments = (text: string) =>
  /^none$/i.test(text)
    ? []
    : [...new Set(splitList(text.replace(/,| and | & /gi, ';')).map(landDocument.read))];

export const currency = choice(['GHS', 'USD', 'GBP', 'EUR'], (text) => currencyIn(plain(text)));
export const areaUnit = choice(['sqft', 'sqm', 'acres', 'hectares'], (text) =>
  areaUnitIn(plain(text)),
);

// "6 months" names a month, but a price for six of them is not monthly.
export const period = choice(['Month', 'Year', 'Whole term'], (text) =>
  /\d|half|bi|semi|two|three|six/i.test(text) ? undefined : periodIn(plain(text)),
);

/** How many cars, where yes is one. */
export function readParking(text: string, context: CellContext): number {
  if (/^\d{1,6}(?:[.,]0+)?\+?(?: [a-z ]+)?$/i.test(text)) return parseInt(text);
  try {
    return Number(yesOrNo.read(text));
  } catch {
    context.warn(`${quoted(text)} is not yes, no or a number of cars, so it is left out.`);
    return 0;
  }
}
