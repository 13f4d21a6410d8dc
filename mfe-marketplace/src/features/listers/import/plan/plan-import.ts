import type { Address } from '../../places';
import type { FieldName } from '../columns/fields';
import { createPause } from '../pause';
import type { StoredListing } from '../stored/listing';
import type { Lookups } from '../stored/lookups';
import { checkAgainstAreas } from './check-areas';
import { findLookalikes } from './lookalikes';
import { matchAddresses, placeLabels } from './places';
import type { Plan, PlannedRow } from './plan';
import { createRowPlanner, type RowInput } from './plan-row';
import { createAsker, unanswered } from './questions';
import { createRowReader, readForAllRows, statedIn } from './read-row';
import { headingOf } from './sections';
import { addressOf } from './settle-place';
import { possiblePlacesIn } from './worded-facts';

const aboutPlace: (FieldName | null)[] = [
  'location',
  'place',
  'title',
  'description',
  'latitude',
  'longitude',
];

/** All the words of a file that may be a place. */
async function addressesIn({ table, settings }: RowInput, pause: ReturnType<typeof createPause>) {
  const readRow = createRowReader(
    table,
    settings.mapping.map((field) => (aboutPlace.includes(field) ? field : null)),
  );
  const shared = statedIn(readForAllRows(settings));
  const addresses: Address[] = [];
  for (const row of table.rows) {
    const stated = { ...shared, ...statedIn(readRow(row.cells)) };
    const { latitude, longitude, place = '' } = stated;
    const others = [place, headingOf(row)?.words ?? '', ...possiblePlacesIn(stated)];
    addresses.push(
      { text: addressOf(stated), latitude, longitude },
      ...others.map((text) => ({ text })),
    );
    await pause();
  }
  return addresses.filter(({ text }) => text);
}

function awaitingAnswer({ number, cells }: PlannedRow): PlannedRow {
  const message = `It may be a change to one of your listings. ${unanswered}`;
  return { number, cells, outcome: 'refused', problems: [{ isError: true, message }] };
}

/** What each row would do to the lister's portfolio. Nothing is written. */
export async function planImport(
  input: RowInput & { lookups: Lookups },
  signal?: AbortSignal,
): Promise<Plan> {
  const { settings, portfolio, lookups } = input;
  const { ask, questions } = createAsker(settings.answers);
  const pause = createPause(signal);

  const matchPlace = await matchAddresses(
    await addressesIn(input, pause),
    portfolio.places,
    lookups,
  );

  async function planRows(lookalikes?: Map<number, StoredListing>) {
    const { tableRows, planRow, builder } = createRowPlanner(input, matchPlace, ask, lookalikes);
    const rows: PlannedRow[] = [];
    for (const row of tableRows) {
      rows.push(planRow(row));
      await pause();
    }
    return { rows, currencies: [...builder.currencies], placeQuestions: builder.placeQuestions() };
  }

  // Only when every row is known can it be seen which listings the file no longer has as they were.
  let plan = await planRows();
  const hasTitles = settings.mapping.includes('title');
  const { pairs, question } = findLookalikes(plan.rows, portfolio.listings, hasTitles);
  const answer = pairs.size > 0 ? ask(question) : 'new';
  if (answer === 'update') plan = await planRows(pairs);
  if (!answer)
    plan.rows = plan.rows.map((row) => (pairs.has(row.number) ? awaitingAnswer(row) : row));
  await checkAgainstAreas(plan.rows, placeLabels(portfolio.places), lookups);
  return { ...plan, questions: [...questions.values()] };
}
