import { officeFields, type Stated } from '../columns/fields';
import type { Mapping } from '../columns/guess-columns';
import { isAboutAnotherCost } from '../columns/heading-words';
import { columnName, type Table } from '../columns/table';
import { isFilled, type SheetRow } from '../sheet/sheet';
import { onlyName, quoted } from '../values/cell-context';
import { periods, unitsInNote } from '../values/money';
import { offMarketStatus, statusInRemark } from '../values/status';
import { cleanText, plain } from '../values/text';
import type { Report } from './plan';
import { unanswered, type Ask } from './questions';
import { statusIn } from './worded-facts';

interface Remark {
  text: string;
  heading: string;
}

const aboutThePrice = /\b(?:prices?d?|rent|costs?|asking|selling|going)\b/;

/** The cells of a row in columns that are not published. */
const unreadCells = (table: Table, mapping: Mapping, { cells }: SheetRow): Remark[] =>
  cells.flatMap((cell, column) =>
    (!mapping[column] || officeFields.includes(mapping[column])) && isFilled(cell)
      ? [{ text: cleanText(cell).slice(0, 400), heading: columnName(table, column) }]
      : [],
  );

/**
 * Gives the function that finds, row after row, a "Sold" where no status is read: in a column that
 * is not imported, in the title, as the description, or above the row.
 */
export function createStatusFinder(table: Table, mapping: Mapping, ask: Ask) {
  const inWords = (text: string, where: string, heading = '') => {
    return { text, where, status: statusInRemark(text, heading) };
  };
  const inTitles = table.titles.map((text) => inWords(text, 'above the headings'));
  let inSection = inWords('', '');

  return (row: SheetRow, own: Stated, { refuse }: Report) => {
    const { title = '', description = '' } = own;
    const filled = row.cells.filter(isFilled);
    if (filled.length === 1)
      inSection = inWords(cleanText(filled[0]).slice(0, 400), 'above some rows');
    const isStated = own.status ?? own.available ?? statusIn(title);

    const found = [
      ...unreadCells(table, mapping, row).map(({ text, heading }) =>
        inWords(text, `under ${quoted(heading)}`, heading),
      ),
      { text: description, where: 'as a description', status: offMarketStatus(description) },
      inSection,
      ...(isStated ? [] : [inWords(title, 'in a title'), ...inTitles]),
    ].find(({ status }) => status);
    if (!found) return undefined;

    const { text, where, status } = found;
    const answer = ask({
      key: `status ${status} ${where}`,
      label: `Is ${quoted(text)} ${where} a status?`,
      hint: 'Otherwise such rows are taken to be available.',
      options: [
        { value: 'yes', label: `Yes, they are ${status}` },
        { value: 'no', label: 'No, ignore it' },
      ],
    });
    if (!answer) refuse('status', `The file says ${quoted(text)} ${where}. ${unanswered}`);
    return answer === 'yes' ? status : undefined;
  };
}

/** Gives the function that finds an "in USD" or a "per plot" that a row says away from its price. */
export function createUnitFinder(table: Table, mapping: Mapping, ask: Ask) {
  // A hidden column of units has a question of its own.
  const hidden = table.hiddenColumns.map((column) => columnName(table, column));

  return (row: SheetRow, own: Stated, { refuse }: Report) => {
    const { price, title = '', description = '' } = own;
    if (!price) return [];
    const hasCurrency = Boolean(price.currency ?? own.currency);
    const hasPeriod = Boolean(price.period ?? own.period);

    const remarks = [
      { text: title, heading: 'Title' },
      ...description
        .split(/[.!;]\s|\n/)
        .filter((text) => aboutThePrice.test(plain(text)))
        .map((text) => ({ text, heading: 'Description' })),
      // A figure in a column of its own is another amount, with its own units.
      ...unreadCells(table, mapping, row).filter(
        ({ text, heading }) =>
          !isAboutAnotherCost(heading) &&
          !hidden.includes(heading) &&
          (!/\d/.test(text) || aboutThePrice.test(plain(text))),
      ),
    ];

    return remarks.flatMap(({ text, heading }) => {
      const words = plain(text);
      const [rate = ''] = /(?:\bper |\/ ?)[a-z]+|\b(?:month|year|annual)ly\b/.exec(words) ?? [];
      const period = hasPeriod ? undefined : onlyName(periods, rate);
      const units = [unitsInNote(words, hasCurrency), period && `per ${period}`].join(' ').trim();
      if (!units) return [];

      const answer = ask({
        key: `remark ${heading} ${units}`,
        label: `Is the price ${units} in rows that say so under ${quoted(heading)}?`,
        hint: `Row ${row.number} says ${quoted(text)}.`,
        options: [
          { value: 'yes', label: `Yes, it is ${units}` },
          { value: 'no', label: 'No, read it as it is' },
        ],
      });
      if (!answer) refuse('price', `The row says ${quoted(text)}. ${unanswered}`);
      return answer === 'yes' ? [units] : [];
    });
  };
}
