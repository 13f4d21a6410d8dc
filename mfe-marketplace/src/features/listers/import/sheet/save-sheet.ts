import { saveFile } from '@efie/shared-ui';
import { writeCsv } from '@efie/shared-ui/csv';
import type { Cell } from './sheet';
import { workbookType, writeWorkbook } from './write-workbook';

export type SheetFormat = 'xlsx' | 'csv';

export function saveSheet(name: string, format: SheetFormat, rows: Cell[][]) {
  if (format === 'csv') saveFile(`${name}.csv`, writeCsv(rows), 'text/csv;charset=utf-8');
  else saveFile(`${name}.xlsx`, writeWorkbook(rows), workbookType);
}
