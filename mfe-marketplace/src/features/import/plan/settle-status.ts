import type { Stated } from '../columns/fields';
import type { Mapping } from '../columns/guess-columns';
import { columnName, type Table } from '../columns/table';
import { isFilled, type SheetRow } from '../sheet/sheet';
import { quoted } from '../values/cell-context';
import { isOffMarket, offMarketStatus } from '../values/status';
import { cleanText } from '../values/text';
import type { Report } from './plan';
import { unanswered, type Ask } from './questions';

/** Saving as drafts puts nothing on the market. */
export function settleStatus(current: string, stated: Stated, publish: boolean, { warn }: Report) {
  const { status, available } = stated;
  // Of two columns that disagree, the one that keeps it off the market is the safer.
  const isOverruled = available && available !== 'Available' && !isOffMarket(status);
  const wanted = isOverruled ? available : (status ?? available);
  if (publish) return wanted ?? (current === 'Draft' ? 'Available' : current);

  if (current === 'Draft') {
    if (wanted && !['Draft', 'Available'].includes(wanted)) {
      warn('status', `It is saved as a draft, and not as ${wanted}.`);
    }
    return current;
  }
  if (wanted && isOffMarket(current) && !isOffMarket(wanted)) {
    warn('status', `It stays ${current}. Choose Publish to put it back on the market.`);
    return current;
  }
  return wanted ?? current;
}

/**
 * Gives the function that finds, row after row, a "Sold" where no status is read: in a column that
 * is not imported, alone on a row above, or as the name of the sheet.
 */
export function createRemarkReader(table: Table, mapping: Mapping, ask: Ask) {
  let section = table.sheetName;

  return ({ cells }: SheetRow, { refuse }: Report) => {
    const filled = cells.filter(isFilled);
    if (filled.length === 1) section = cleanText(filled[0]);

    const column = cells.findIndex(
      (cell, index) => !mapping[index] && offMarketStatus(cleanText(cell)),
    );
    const text = column < 0 ? section : cleanText(cells[column]);
    const status = offMarketStatus(text);
    if (!status) return undefined;

    const where = column < 0 ? 'above some rows' : `under ${quoted(columnName(table, column))}`;
    const answer = ask({
      key: `status ${column}`,
      label: `Is ${quoted(text)} ${where} their status?`,
      hint: 'Otherwise they are taken to be available.',
      options: [
        { value: 'yes', label: 'Yes, they are off the market' },
        { value: 'no', label: 'No, ignore it' },
      ],
    });
    if (!answer) refuse('status', `The file says ${quoted(text)} ${where}. ${unanswered}`);
    return answer === 'yes' ? status : undefined;
  };
}
