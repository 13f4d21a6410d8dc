import type { Portfolio, Place } from '../features/listers/import/stored/listing';
import { guessColumns } from '../features/listers/import/columns/guess-columns';
import { openFile } from '../features/listers/import/columns/open-file';
import type { Plan, Settings } from '../features/listers/import/plan/plan';
import { planImport } from '../features/listers/import/plan/plan-import';

export const siteUrl = 'https://homes.example.com';

function place(id: number, kind: Place['kind'], name: string, more: Partial<Place> = {}): Place {
  const nowhere = { region_id: null, city_id: null, latitude: null, longitude: null };
  return { id, kind, name, slug: String(id), spellings: [], ...nowhere, ...more };
}

const inAccra = { region_id: 1, city_id: 3 };

export const places = [
  place(1, 'region', 'Greater Accra'),
  place(2, 'region', 'Ashanti'),
  place(3, 'city', 'Accra', { region_id: 1 }),
  place(4, 'city', 'Kumasi', { region_id: 2 }),
  place(5, 'neighbourhood', 'Osu', inAccra),
  place(6, 'neighbourhood', 'East Legon', { ...inAccra, latitude: 5.639, longitude: -0.162 }),
  place(7, 'neighbourhood', 'Adentan', { ...inAccra, spellings: ['Adenta'] }),
];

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
  return { ...(await planImport({ table, settings, portfolio, siteUrl })), table, settings };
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
