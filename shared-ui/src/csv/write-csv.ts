import Papa from 'papaparse';
import { guardFormula } from './formula-guard';
export function writeCsv(rows: (string | number | boolean)[][]): Uint8Array<ArrayBuffer> {
  const guarded = rows.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)),
  );
  // Text is always quoted, so a spreadsheet that splits on semicolons finds no formula inside it.
  const text = Papa.unparse(guarded, { quotes: (cell) => typeof cell === 'string' && cell !== '' });
  // Without the mark, Excel reads the cedi sign as Windows-1252.
  return new TextEncoder().encode(`\ufeff${text}\r\n`);
}
