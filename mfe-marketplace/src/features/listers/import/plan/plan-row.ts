import { officeFields, type Stated } from '../columns/fields';
import type { Table } from '../columns/table';
import { isFilled, type SheetRow } from '../sheet/sheet';
import type { Portfolio, StoredListing } from '../stored/listing';
import { cleanText, fold } from '../values/text';
import { bookkeepingColumns } from './bookkeeping';
import { createListingBuilder } from './build-listing';
import { changesBetween, keepStoredText, writeFor } from './compare';
import { dealNamedIn } from './infer';
import type { PlaceMatcher } from './places';
import { createReport, type PlannedRow, type Report, type Settings } from './plan';
import type { Ask } from './questions';
import { createStatusFinder, createUnitFinder } from './read-remarks';
import { createRowReader, problemsIn, readForAllRows, statedIn, type Readings } from './read-row';
import { createRecogniser } from './recognise-row';
import { createSectionReader } from './sections';
import { settleAgent } from './settle-agent';
import { settleColumns } from './settle-columns';

export interface RowInput {
  table: Table;
  settings: Settings;
  portfolio: Portfolio;
  siteUrl: string;
}

const total = /^(?:grand |sub ?)?totals?(?: value| price| amount| \d+ [a-z]+)?$/;

/** Why a row is plainly no listing. */
function skipReason({ cells, leftOutAs }: SheetRow, { headings }: Table, priceColumn: number) {
  if (leftOutAs) return `${leftOutAs} in the workbook`;
  const words = cells.filter((cell) => /\p{L}/u.test(String(cell)));
  if (words.length <= 2 && words.some((cell) => total.test(fold(String(cell))))) return 'A total';
  if (
    headings.length > 2 &&
    words.length === 0 &&
    cells.filter(isFilled).length === 1 &&
    isFilled(cells[priceColumn])
  )
    return 'A total';
  const isHeadings = cells.every(
    (cell, index) => fold(String(cell)) === fold(headings[index] ?? ''),
  );
  return isHeadings && words.length > 0 ? 'The headings again' : undefined;
}

/** An identical row changes nothing that was edited since. It can still be filed, published and assigned. */
function stillToSettle(stated: Stated, { columns }: StoredListing): Stated {
  const { location, place, status, available, notes } = stated;
  return {
    notes,
    ...(columns.place_id === null && { location, place }),
    ...(columns.status === 'Draft' && { status, available }),
  };
}

/** Where sale prices and rents have a column each, keeps the one of the row's deal as its price, and names it. */
function pickPrice(readings: Readings, usualDeal: string | undefined, { refuse }: Report) {
  const [sale, rent] = [readings.get('price'), readings.get('rent')];
  if (!rent) return 'price';
  readings.delete('rent');
  const own = statedIn(readings);
  const deal = own.deal ?? dealNamedIn(own.title) ?? usualDeal;
  const [hasSale, hasRent] = [sale, rent].map((each) => Boolean(each?.value ?? each?.error));
  if (!deal && hasSale && hasRent)
    refuse('deal', 'It has a sale price and a rent. Say which deal it is.', 'deal');
  if (deal ? deal === 'For Sale' : !hasRent) return 'price';
  readings.set('price', rent);
  return 'rent';
}

/** Gives the function that plans row after row. `lookalikes` are listings by the rows that change them. */
export function createRowPlanner(
  input: RowInput,
  matchPlace: PlaceMatcher,
  ask: Ask,
  lookalikes?: Map<number, StoredListing>,
) {
  const { table, settings, portfolio, siteUrl } = input;
  const { mapping } = settings;
  const { table: settled, problems: columnProblems } = settleColumns(table, settings, ask);
  const readRow = createRowReader(settled, mapping);
  const readSection = createSectionReader(matchPlace);
  const findStatus = createStatusFinder(table, mapping, ask);
  const findUnits = createUnitFinder(table, mapping, ask);
  const sharedReadings = readForAllRows(settings);
  const shared = statedIn(sharedReadings);
  const recognise = createRecogniser(portfolio.listings, shared, siteUrl);
  const builder = createListingBuilder(portfolio, matchPlace, settings, ask);
  const bookkeeping = bookkeepingColumns(table, mapping);
  const isNumbered = bookkeeping.has(mapping.indexOf('reference'));
  const hasSeveralFields = mapping.filter(Boolean).length > 1;

  function planRow(row: SheetRow): PlannedRow {
    const { number, cells } = row;
    const skipped = (note: string): PlannedRow => ({
      ...row,
      outcome: 'skipped',
      problems: [],
      note,
    });
    const refused = (message: string): PlannedRow => {
      return { ...row, outcome: 'refused', problems: [{ isError: true, message }] };
    };
    const note = skipReason(row, table, mapping.indexOf('price'));
    if (note) return skipped(note);
    const { section = {}, isHeading = false } = hasSeveralFields ? readSection(row) : {};
    if (isHeading) return skipped('A heading for the rows under it');

    if (cells.length > table.headings.length) {
      return refused(
        'It has more cells than there are headings. A comma may have split a value, or a column needs a heading.',
      );
    }
    if (columnProblems.length > 0) return { ...row, outcome: 'refused', problems: columnProblems };

    const report = createReport();
    const { problems, inferred } = report;
    const readings = readRow(cells);
    const priceField = pickPrice(readings, section.deal ?? shared.deal, report);
    const remark = findStatus(row, statedIn(readings), report);
    const unread = cells.map((cell, index) => {
      const field = mapping[index];
      return (field && !officeFields.includes(field) && !readings.get(field)?.error) ||
        bookkeeping.has(index)
        ? ''
        : cleanText(cell);
    });
    const otherCells = [section.deal, section.place, ...unread].join('\t').toLowerCase().trimEnd();
    const identity = recognise({ number, own: statedIn(readings), otherCells, isNumbered }, report);
    const { fingerprint, repeats } = identity;
    if (repeats) return skipped(`The same as row ${repeats}`);

    const stored = identity.stored ?? lookalikes?.get(number);
    if (!stored && cells.filter(isFilled).length === 1 && hasSeveralFields) {
      return refused('It has only one cell, so it looks like a note and not a listing.');
    }
    const identical = fingerprint ? identity.stored : undefined;
    if (stored && !identical) keepStoredText(readings, stored, builder.labels);
    const units = identical ? [] : findUnits(row, statedIn(readings), report);
    const price = units.length > 0 && readRow(cells, units).get(priceField);
    if (price) readings.set('price', price);

    problems.push(...problemsIn(sharedReadings), ...problemsIn(readings));
    const own = statedIn(readings);
    const above = { ...shared };
    if (section.deal && !own.deal && !dealNamedIn(own.title)) {
      above.deal = section.deal;
      inferred.push({ field: 'deal', source: 'heading above' });
    }
    if (section.place && !own.location && !own.place) {
      Object.assign(above, { location: undefined, place: section.place });
      inferred.push({ field: 'place', source: 'heading above' });
    }
    const stated = identical ? stillToSettle({ ...above, ...own }, identical) : own;
    if (remark) stated.status = remark;
    const priceHeading = table.headings[mapping.indexOf(priceField)] ?? '';
    const built = builder.buildListing(
      stated,
      identical ? {} : above,
      priceHeading,
      report,
      stored,
    );
    const listing = {
      ...built,
      agent: settleAgent({ ...above, ...own }, stored, portfolio.agents, report),
    };
    const planned = { ...row, storedId: stored?.id, problems, inferred };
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
