import type { Book, StoredListing } from '../book/listing';
import type { Stated } from '../columns/fields';
import type { Table } from '../columns/table';
import { createPause } from '../pause';
import { isFilled, type SheetRow } from '../sheet/sheet';
import { cleanText, fold } from '../values/text';
import { createListingBuilder } from './build-listing';
import { changesBetween, keepStoredText, writeFor } from './compare';
import { createReport, type Plan, type PlannedRow, type Settings } from './plan';
import { createRowReader, problemsIn, readForAllRows, statedIn } from './read-row';
import { createRecogniser } from './recognise-row';

interface PlanInput {
  table: Table;
  settings: Settings;
  book: Book;
  siteUrl: string;
}

/** Why a row is plainly no listing. */
function skipReason({ cells }: SheetRow, { headings }: Table) {
  const words = cells.filter((cell) => /\p{L}/u.test(String(cell)));
  if (
    words.length <= 2 &&
    words.some((cell) => /^(?:grand |sub ?)?totals?$/.test(fold(String(cell))))
  ) {
    return 'A total';
  }
  const isHeadings = cells.every(
    (cell, index) => fold(String(cell)) === fold(headings[index] ?? ''),
  );
  return isHeadings && words.length > 0 ? 'The headings again' : undefined;
}

/** An identical row changes nothing that was edited since. It can still be filed and published. */
function stillToSettle({ location, place, status }: Stated, { columns }: StoredListing): Stated {
  const isUnfiled = columns.place_id === null;
  return { ...(isUnfiled && { location, place }), ...(columns.status === 'Draft' && { status }) };
}

/** What each row would do to the lister's book. Nothing is written. */
export async function planImport(input: PlanInput, signal?: AbortSignal): Promise<Plan> {
  const { table, settings, book, siteUrl } = input;
  const { mapping } = settings;
  const readRow = createRowReader(table, mapping);
  const sharedReadings = readForAllRows(settings);
  const shared = statedIn(sharedReadings);
  const recognise = createRecogniser(book.listings, shared, siteUrl);
  const priceHeading = table.headings[mapping.indexOf('price')] ?? '';
  const builder = createListingBuilder(book.places, settings, priceHeading);

  function planRow(row: SheetRow): PlannedRow {
    const { number, cells } = row;
    const note = skipReason(row, table);
    if (note) return { ...row, outcome: 'skipped', problems: [], note };

    const report = createReport();
    const { problems } = report;
    if (cells.length > table.headings.length) {
      report.refuse(
        undefined,
        'It has more cells than there are headings. A comma may have split a value, or a column needs a heading.',
      );
      return { ...row, outcome: 'refused', problems };
    }

    const readings = readRow(cells);
    const otherCells = cells
      .map((cell, index) => {
        const field = mapping[index];
        return field && !readings.get(field)?.error ? '' : cleanText(cell).toLowerCase();
      })
      .join('\t')
      .trimEnd();
    const identity = recognise({ number, own: statedIn(readings), otherCells }, report);
    const { stored, fingerprint, repeats } = identity;
    if (repeats)
      return { ...row, outcome: 'skipped', problems, note: `The same as row ${repeats}` };
    if (!stored && cells.filter(isFilled).length === 1 && mapping.filter(Boolean).length > 1) {
      report.refuse(undefined, 'It has only one cell, so it looks like a note and not a listing.');
      return { ...row, outcome: 'refused', problems };
    }

    if (stored && !fingerprint) keepStoredText(readings, stored, builder.labels);
    problems.push(...problemsIn(sharedReadings), ...problemsIn(readings));
    const own = statedIn(readings);
    const listing =
      stored && fingerprint
        ? builder.buildListing(stillToSettle({ ...shared, ...own }, stored), {}, report, stored)
        : builder.buildListing(own, shared, report, stored);
    if (problems.some(({ isError }) => isError)) return { ...row, outcome: 'refused', problems };

    const write = writeFor(listing, stored, fingerprint);
    if (!stored) return { ...row, outcome: 'new', problems, listing, write };
    const changes = changesBetween(stored, listing, builder.labels);
    if (changes.length === 0) return { ...row, outcome: 'unchanged', problems: [], listing };
    return { ...row, outcome: 'update', problems, listing, changes, write };
  }

  const pause = createPause(signal);
  const rows: PlannedRow[] = [];
  for (const row of table.rows) {
    rows.push(planRow(row));
    await pause();
  }
  return { rows, currencies: [...builder.currencies], placeQuestions: builder.placeQuestions() };
}
