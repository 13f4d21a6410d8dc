import { readFile } from '../sheet/read-file';
import { SheetError } from '../sheet/sheet';
import { findListingSheet, tableOf } from './table';

/** A file's sheets, with the likeliest table of listings among them. */
export async function openFile(file: Parameters<typeof readFile>[0]) {
  const sheets = await readFile(file);
  const sheet = findListingSheet(sheets);
  const table = tableOf(sheet);
  if (table.rows.length === 0 && sheets.every((other) => other === sheet || other.isHidden)) {
    throw new SheetError('This file has headings, but no listings under them.');
  }
  return { sheets, sheet, table };
}
