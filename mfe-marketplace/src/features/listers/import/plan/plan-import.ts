import type { Portfolio, StoredListing } from '../stored/listing';
import type { Stated } from '../columns/fields';
import type { Table } from '../columns/table';
import { createPause } from '../pause';
import { isFilled, type SheetRow } from '../sheet/sheet';
import { cleanText, fold } from '../values/text';
import { createListingBuilder } from './build-listing';
import { changesBetween, keepStoredText, writeFor } from './compare';
import { findLookalikes } from './lookalikes';
import { createReport, type Plan, type PlannedRow, type Settings } from './plan';
import { createAsker, unanswered, type Ask } from './questions';
import { createStatusFinder, createUnitFinder } from './read-remarks';
import { createRowReader, problemsIn, readForAllRows, statedIn } from './read-row';
import { createRecogniser } from './recognise-row';
import { settleColumns } from './settle-columns';

interface PlanInput {
  table: Table;
  settings: Settings;
  portfolio: Portfolio;
  siteUrl: string;
}

const total = /^(?:grand |sub ?)?totals?(?: value| price| amount| \d+ [a-z]+)?$/;

/** Why a row is plainly no listing. */
function skipReason({ cells, leftOutAs }: SheetRow, { headings }: Table) {
  if (leftOutAs) return `${leftOutAs} in the workbook`;
  const words = cells.filter((cell) => /\p{L}/u.test(String(cell)));
  if (words.length <= 2 && words.some((cell) => total.test(fold(String(cell))))) return 'A total';
  const isHeadings = cells.every(
    (cell, index) => fold(String(cell)) === fold(headings[index] ?? ''),
  );
  return isHeadings && words.length > 0 ? 'The headings again' : undefined;
}

/** An identical row changes nothing that was edited since. It can still be filed and published. */
function stillToSettle(stated: Stated, { columns }: StoredListing): Stated {
  const { location, place, status, available } = stated;
  return {
    ...(columns.place_id === null && { location, place }),
    ...(columns.status === 'Draft' && { status, available }),
  };
}

/** Gives the function that plans row after row. `lookalikes` are listings by the rows that change them. */
function createRowPlanner(input: PlanInput, ask: Ask, lookalikes?: Map<number, StoredListing>) {
  const { table, settings, portfolio, siteUrl } = input;
  const { mapping } = settings;
  const { table: settled, problems: columnProblems } = settleColumns(table, settings, ask);
  const readRow = createRowReader(settled, mapping);
  const findStatus = createStatusFinder(table, mapping, ask);
  const findUnits = createUnitFinder(table, mapping, ask);
  const sharedReadings = readForAllRows(settings);
  const shared = statedIn(sharedReadings);
  const recognise = createRecogniser(portfolio.listings, shared, siteUrl);
  const priceHeading = table.headings[mapping.indexOf('price')] ?? '';
  const builder = createListingBuilder(portfolio.places, settings, priceHeading, ask);

  function planRow(row: SheetRow): PlannedRow {
    const { number, cells } = row;
    const note = skipReason(row, table);
    if (note) return { ...row, outcome: 'skipped', problems: [], note };

    const report = createReport();
    const { problems } = report;
    const refused = (message: string): PlannedRow => {
      return { ...row, outcome: 'refused', problems: [{ isError: true, message }] };
    };
    if (cells.length > table.headings.length) {
      return refused(
        'It has more cells than there are headings. A comma may have split a value, or a column needs a heading.',
      );
    }
    if (columnProblems.length > 0) return { ...row, outcome: 'refused', problems: columnProblems };

    const readings = readRow(cells);
    const remark = findStatus(row, statedIn(readings), report);
    const otherCells = cells
      .map((cell, index) => {
        const field = mapping[index];
        return field && !readings.get(field)?.error ? '' : cleanText(cell).toLowerCase();
      })
      .join('\t')
      .trimEnd();
    const identity = recognise({ number, own: statedIn(readings), otherCells }, report);
    const { fingerprint, repeats } = identity;
    if (repeats) {
      return { ...row, outcome: 'skipped', problems: [], note: `The same as row ${repeats}` };
    }
    const stored = identity.stored ?? lookalikes?.get(number);
    if (!stored && cells.filter(isFilled).length === 1 && mapping.filter(Boolean).length > 1) {
      return refused('It has only one cell, so it looks like a note and not a listing.');
    }

    const identical = fingerprint ? identity.stored : undefined;
    if (stored && !identical) keepStoredText(readings, stored, builder.labels);
    const units = identical ? [] : findUnits(row, statedIn(readings), report);
    const price = units.length > 0 && readRow(cells, units).get('price');
    if (price) readings.set('price', price);
    problems.push(...problemsIn(sharedReadings), ...problemsIn(readings));
    const own = statedIn(readings);
    const stated = identical ? stillToSettle({ ...shared, ...own }, identical) : own;
    if (remark) stated.status = remark;
    const listing = builder.buildListing(stated, identical ? {} : shared, report, stored);

    const planned = { ...row, storedId: stored?.id, problems };
    if (problems.some(({ isError }) => isError)) return { ...planned, outcome: 'refused' };
    const write = writeFor(listing, stored, identical ? undefined : fingerprint);
    if (!stored) return { ...planned, outcome: 'new', listing, write };
    const changes = changesBetween(stored, listing, builder.labels);
    if (changes.length > 0) return { ...planned, outcome: 'update', listing, changes, write };
    const aboutStatus = problems.filter(({ field }) => field === 'status');
    return { ...planned, outcome: 'unchanged', problems: aboutStatus, listing };
  }

  return { tableRows: settled.rows, planRow, builder };
}

function awaitingAnswer({ number, cells }: PlannedRow): PlannedRow {
  const message = `It may be a change to one of your listings. ${unanswered}`;
  return { number, cells, outcome: 'refused', problems: [{ isError: true, message }] };
}

/** What each row would do to the lister's portfolio. Nothing is written. */
export async function planImport(input: PlanInput, signal?: AbortSignal): Promise<Plan> {
  const { settings, portfolio } = input;
  const { ask, questions } = createAsker(settings.answers);
  const pause = createPause(signal);

  async function planRows(lookalikes?: Map<number, StoredListing>) {
    const { tableRows, planRow, builder } = createRowPlanner(input, ask, lookalikes);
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
  return { ...plan, questions: [...questions.values()] };
}
