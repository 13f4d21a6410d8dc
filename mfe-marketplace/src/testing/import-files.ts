import type { Portfolio } from '../features/listers/import/stored/listing';
import type { Lookups } from '../features/listers/import/stored/lookups';
import { fold } from '../features/listers/import/values/text';
import type { Place } from '../features/listers/places';
import { guessColumns } from '../features/listers/import/columns/guess-columns';
import { openFile } from '../features/listers/import/columns/open-file';
import type { Plan, Settings } from '../features/listers/import/plan/plan';
import { planImport } from '../features/listers/import/plan/plan-import';

export const siteUrl = 'https://homes.example.com';

const inAccra = {
  kind: 'neighbourhood',
  cityId: 3,
  regionId: 1,
  latitude: null,
  longitude: null,
} as const;

export const places: Place[] = [
  {
    ...inAccra,
    id: 1,
    kind: 'region',
    name: 'Greater Accra',
    label: 'Greater Accra Region',
    cityId: null,
  },
  { ...inAccra, id: 3, kind: 'city', name: 'Accra', label: 'Accra' },
  { ...inAccra, id: 5, name: 'Osu', label: 'Osu, Accra' },
  {
    ...inAccra,
    id: 6,
    name: 'East Legon',
    label: 'East Legon, Accra',
    latitude: 5.639,
    longitude: -0.162,
  },
];

/** A site that knows only whole names. The database's tests have the real matcher. */
const lookups: Lookups = {
  matchPlaces: (addresses) =>
    Promise.resolve(
      addresses.map(({ text }) => {
        const named = places.find(({ name, label }) =>
          [name, label].map(fold).includes(fold(text)),
        );
        return {
          placeId: named?.id ?? null,
          isCertain: !!named,
          isWhole: !!named,
          suggestions: [],
        };
      }),
    ),
  usualPrices: () => Promise.resolve([{ placeId: 6, deal: 'buy', band: '4', median: 300_000_000 }]),
};

export function fileOf(content: string | Uint8Array) {
  const bytes = Uint8Array.from(
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
  );
  return { size: bytes.length, arrayBuffer: () => Promise.resolve(bytes.buffer) };
}

/** The preview of a file whose guessed columns are accepted. */
export async function planOf(
  content: string | Uint8Array,
  choices: Partial<Settings> = {},
  portfolio: Portfolio = { listings: [], places },
) {
  const { table } = await openFile(fileOf(content));
  const defaults = { forAllRows: {}, rates: {}, answers: {}, placeAnswers: {}, publish: true };
  const settings = { mapping: guessColumns(table), ...defaults, ...choices };
  return {
    ...(await planImport({ table, settings, portfolio, lookups, siteUrl })),
    table,
    settings,
  };
}

/** The portfolio of a lister who has imported only this. */
export function portfolioAfter({ rows }: Plan): Portfolio {
  const listings = rows.flatMap(({ listing, write }, index) =>
    listing
      ? [{ ...listing, id: index + 1, version: 1, fingerprint: write?.fingerprint ?? null }]
      : [],
  );
  return { listings, places };
}
