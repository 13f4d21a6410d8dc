/** A workbook knows which of its cells are numbers. In a text file all are text. */
export type Cell = string | number;

export interface SheetRow {
  /** As a spreadsheet shows it in its margin. */
  number: number;
  cells: Cell[];
  /** How a workbook shows that the row no longer counts. */
  leftOutAs?: 'Hidden' | 'Struck through';
}

/** Blank rows are left out. */
export interface Sheet {
  name: string;
  rows: SheetRow[];
  hiddenColumns?: number[];
  /** The rows of a hidden sheet are not read. */
  isHidden?: true;
}

export const mostRows = 20_000;
export const mostColumns = 200;
export const mostBytes = 20 * 1024 * 1024;
/** How far down the headings may be. */
export const mostTitleRows = 30;

/** Why a whole file is refused, worded for the lister. */
export class SheetError extends Error {}

export const tooManyRows = () =>
  new SheetError('This file has more than 20,000 rows. Split it, and import each part.');

export const tooManyColumns = () =>
  new SheetError('This file has more than 200 columns. Delete those that you do not need.');

export const notASpreadsheet = () =>
  new SheetError('This file is not a spreadsheet that can be read. Save it as .xlsx or .csv.');

export const isFilled = (cell: Cell | undefined) => cell !== undefined && /\S/.test(String(cell));

/** Adds a row unless it is blank, and stops a reader as soon as the sheet is too large. */
export function addRow(rows: SheetRow[], row: SheetRow) {
  const { cells } = row;
  const width = cells.findLastIndex(isFilled) + 1;
  if (width > mostColumns) throw tooManyColumns();
  if (width > 0)
    rows.push({ ...row, cells: Array.from(cells.slice(0, width), (cell = '') => cell) });
  if (rows.length > mostRows + mostTitleRows) throw tooManyRows();
}

/** A, B, … Z, AA, from 0. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
