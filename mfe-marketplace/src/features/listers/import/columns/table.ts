import { columnLetters, isFilled, mostRows, mostTitleRows, tooManyRows } from '../sheet/sheet';
import type { Cell, Sheet, SheetRow } from '../sheet/sheet';
import { cleanText, oneLine } from '../values/text';
import { isAboutAnotherCost, isUnit } from './heading-words';
import { candidatesFor, countHeadings } from './headings';

export interface Table {
  /** The number of the row with the headings, or 0 when there is none. */
  headingRow: number;
  /** One for each column. It is empty where the file has none. */
  headings: string[];
  rows: SheetRow[];
  sheetName: string;
  hiddenColumns: number[];
  /** The sheet's name, and the rows above the headings. */
  titles: string[];
  /** Rows of one cell under the headings. */
  notes: string[];
}

export const openingRows = (sheet: Sheet) =>
  sheet.rows.slice(0, mostTitleRows).filter(({ leftOutAs }) => !leftOutAs);

const filledCount = ({ cells }: SheetRow) => cells.filter(isFilled).length;
const hasFigure = ({ cells }: SheetRow) =>
  cells.some((cell) => /^[\d\s.,-]*\d$/.test(String(cell)));
const hasAmount = ({ cells }: SheetRow) => /^\s*\p{Sc}\d/u.test(cells.join(''));

function firstBest<Item>(items: readonly Item[], score: (item: Item) => number) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The row that names most fields; failing that, the widest, unless it holds figures. */
function findHeadingRow(sheet: Sheet): number {
  const rows = openingRows(sheet);
  const named = firstBest(rows, ({ cells }) => countHeadings(cells));
  if (named && countHeadings(named.cells) > 1) return named.number;
  const widest = firstBest(rows, filledCount);
  return widest && !hasFigure(widest) ? widest.number : 0;
}

/** A workbook may open with a cover or a summary. */
export const findListingSheet = (sheets: readonly [Sheet, ...Sheet[]]) =>
  firstBest(sheets, (sheet) =>
    Math.max(...openingRows(sheet).map(({ cells }) => countHeadings(cells))),
  ) ?? sheets[0];

/** The row under the headings, if it holds only their units. A merged heading fills it too. */
function unitsIn(row: SheetRow | undefined, names: Cell[]) {
  const units = row?.cells.map((cell, index) => (cell === names[index] ? '' : cleanText(cell)));
  return units?.every((text) => text.length < 80 && isUnit(text)) ? units : undefined;
}

/** The cells of a column such as "Deposit currency" or "Advance unit" join the figures they are about. */
function joinUnitColumns(rows: SheetRow[], headings: string[]) {
  const fieldOf = (heading = '') => candidatesFor(heading)[0]?.field;

  return headings.reduce((joined, heading, column) => {
    const [, subject = ''] = /^(.+?)[ _]*(?:currency|units?|type|basis)$/i.exec(heading) ?? [];
    const field = isAboutAnotherCost(subject) && fieldOf(subject);
    const target = headings.findIndex((other) => fieldOf(other) === field);
    if (!field || target < 0) return joined;

    return joined.map((row) => {
      const [figure, unit] = [cleanText(row.cells[target]), cleanText(row.cells[column])];
      if (!/^[\d., ]+$/.test(figure) || !unit || !isUnit(unit)) return row;
      return { ...row, cells: row.cells.with(target, `${figure} ${unit}`).with(column, '') };
    });
  }, rows);
}

const linesOf = (rows: SheetRow[]) =>
  rows
    .filter(({ leftOutAs }) => !leftOutAs)
    .map(({ cells }) => oneLine(cleanText(cells.join(' '))).slice(0, 400));

export function tableOf(sheet: Sheet, headingRow = findHeadingRow(sheet)): Table {
  const names = sheet.rows.find(({ number }) => number === headingRow)?.cells ?? [];
  const rows = sheet.rows.filter(({ number }) => number > headingRow);
  const units = headingRow ? unitsIn(rows[0], names) : undefined;
  if (units) rows.shift();
  if (rows.length > mostRows) throw tooManyRows();

  // A column without a heading counts if most rows reach it. In a few, its cells have slipped.
  const widths = rows.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const width = headingRow ? names.length : (widths.at(-1) ?? 0);
  const usualWidth = rows.length > 4 ? (widths[Math.floor(widths.length / 10)] ?? 0) : 0;

  const headings = Array.from({ length: Math.max(width, usualWidth) }, (_none, index) => {
    const name = oneLine(cleanText(names[index]));
    const unitText = cleanText(units?.[index]).replace(/^[([]|[)\]]$|^-$/g, '');
    return unitText ? `${name} (${unitText})` : name;
  });
  const { name: sheetName, hiddenColumns = [] } = sheet;
  return {
    headingRow,
    headings,
    rows: joinUnitColumns(rows, headings),
    sheetName,
    hiddenColumns,
    titles: [sheetName, ...linesOf(sheet.rows.filter(({ number }) => number < headingRow))],
    notes: linesOf(rows.filter((row) => filledCount(row) === 1 && !hasAmount(row))),
  };
}

export const columnName = ({ headings }: Table, index: number) =>
  headings[index] || `Column ${columnLetters(index)}`;

/** The first few different values of a column. */
export function samplesOf({ rows }: Table, index: number, most: number): string[] {
  const samples = new Set<string>();
  for (const { cells, leftOutAs } of rows) {
    if (!leftOutAs && isFilled(cells[index])) samples.add(cleanText(cells[index]));
    if (samples.size === most) break;
  }
  return [...samples];
}
