import type { Mapping } from '../columns/guess-columns';
import type { Table } from '../columns/table';
import { cleanText, fold } from '../values/text';

const unit = /\b(?:flat|apt|apartment|unit|plot|house|room|shop|block|floor|door)\b/;
const serial = /^(?:s ?n|s ?no|sr no|serial(?: no| number)?|no|number|index|row|item|unnamed \d+)$/;
const dated =
  /\b(?:date|time|timestamp|posted|listed|added|created|updated|modified|scraped)\b|[a-z]date$/;
const date =
  /^(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|(?:\d{1,2}\w{0,2}[ -])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ,-]+\d[\d, ]*)(?:[ T][\d:.+Z apm-]+)?$/i;

/** The columns that only number or date the rows, and so do not tell two properties apart. */
export function bookkeepingColumns({ headings, rows }: Table, mapping: Mapping) {
  const isBookkeeping = (column: number) => {
    const [field, heading] = [mapping[column], fold(headings[column] ?? '')];
    const cells = rows.map(({ cells }) => cleanText(cells[column])).filter(Boolean);
    const steps = cells.filter((cell, index) => Number(cell) === Number(cells[index - 1]) + 1);
    const counts = cells.length > 1 && steps.length >= (cells.length - 1) * 0.9;
    // An ID that runs from 1 only numbers the rows. 101 and 102 may be two flats.
    if (field)
      return field === 'reference' && !heading.includes('ref') && counts && Number(cells[0]) <= 1;
    if (unit.test(heading) && !dated.test(heading)) return false;
    return (
      counts ||
      serial.test(heading) ||
      dated.test(heading) ||
      (cells.length > 0 && cells.every((cell) => date.test(cell)))
    );
  };
  return new Set([...headings.keys()].filter(isBookkeeping));
}
