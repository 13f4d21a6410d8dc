import { fields, holdsMoney } from '../columns/fields';
import { matchColumns, remap } from '../columns/guess-columns';
import { unreadRemark } from '../columns/heading-words';
import { columnName, samplesOf, type Table } from '../columns/table';
import { columnLetters, type Cell } from '../sheet/sheet';
import { quoted } from '../values/cell-context';
import { currencyIn, unitsInNote } from '../values/money';
import { cleanText, plain, saysNothing } from '../values/text';
import { createReport, type Report, type Settings } from './plan';
import { unanswered, type Ask } from './questions';

function askWhichColumn(table: Table, { mapping, answers }: Settings, ask: Ask, report: Report) {
  for (const { field, columns } of matchColumns(table).doubts) {
    const free = columns.filter((column) => (mapping[column] ?? field) === field);
    const chosen = free.find((column) => mapping[column]);
    const isElsewhere = chosen === undefined && mapping.includes(field) && !fields[field].isJoined;
    if (free.length === 0 || isElsewhere) continue;

    const key = `column ${field}`;
    const name = fields[field].label.toLowerCase();
    const cause = table.hiddenColumns.includes(free[0] ?? -1)
      ? 'Its column is hidden in the workbook.'
      : 'More than one column could.';
    const answer = ask({
      key,
      label: `Which column holds the ${name}?`,
      hint: cause,
      answer: chosen === undefined ? answers[key] && 'none' : String(chosen),
      options: [
        ...free.map((column) => ({
          value: String(column),
          label: `${columnLetters(column)}: ${columnName(table, column)} (${samplesOf(table, column, 2).join(' · ').slice(0, 40)})`,
          mapping: remap(mapping, column, field),
        })),
        {
          value: 'none',
          label: 'None',
          mapping: mapping.map((each, column) => (free.includes(column) ? null : each)),
        },
      ],
    });
    if (!answer) report.refuse(field, `Say in the preview which column holds the ${name}.`);
  }
}

function askAboutRemarks(table: Table, { mapping }: Settings, ask: Ask, { refuse }: Report) {
  mapping.forEach((field, column) => {
    const heading = table.headings[column] ?? '';
    const remark = field && unreadRemark(field, heading);
    if (!remark || samplesOf(table, column, 1).length === 0) return;
    const answer = ask({
      key: `heading ${heading}`,
      label: `Does ${quoted(remark)} change the figures under ${quoted(heading)}?`,
      hint: 'These words of the heading are not understood, and are not shown on a listing.',
      options: [
        { value: 'no', label: 'No, read them as they are' },
        { value: 'yes', label: 'Yes, I will correct the file' },
      ],
    });
    if (answer === 'no') return;
    const advice = answer ? 'Write the figures so that they need no remark.' : unanswered;
    refuse(field, `${quoted(remark)} in the heading is not understood. ${advice}`);
  });
}

/** The units that a note such as "All prices in USD" gives, once the lister says that it does. */
function askAboutNotes(table: Table, { mapping }: Settings, ask: Ask, { refuse }: Report) {
  const priceHeading = table.headings[mapping.indexOf('price')];
  if (priceHeading === undefined) return [];
  const hasCurrency = mapping.includes('currency') || Boolean(currencyIn(plain(priceHeading)));

  return [...table.titles, ...table.notes].flatMap((note) => {
    const units = unitsInNote(plain(note), hasCurrency);
    if (!units) return [];
    const answer = ask({
      key: `note ${units}`,
      label: `Is ${quoted(note)} about all the amounts?`,
      hint: 'The file says this outside its columns.',
      options: [
        { value: 'yes', label: `Yes, they are ${units}` },
        { value: 'no', label: 'No, read them as they are' },
      ],
    });
    if (!answer) refuse('price', `The file says ${quoted(note)}. ${unanswered}`);
    return answer === 'yes' ? [units] : [];
  });
}

/** A merged "USD" that is saved as CSV stays in its first row only. */
function askAboutBlankCurrency(
  { rows, headings }: Table,
  { mapping }: Settings,
  ask: Ask,
  { refuse }: Report,
) {
  const [column, priceColumn] = [mapping.indexOf('currency'), mapping.indexOf('price')];
  const currencyOf = (cell?: Cell) => currencyIn(plain(cleanText(cell)));
  if (column < 0 || currencyOf(headings[priceColumn])) return rows;

  let above: string | undefined;
  const filled = rows.map((row) => {
    const { cells } = row;
    const isBlank = saysNothing(cleanText(cells[column]));
    if (!isBlank) above = currencyOf(cells[column]);
    const isBare = /\d/.test(cleanText(cells[priceColumn])) && !currencyOf(cells[priceColumn]);
    if (!above || above === 'GHS' || !isBlank || !isBare) return row;
    const width = Math.max(cells.length, column + 1);
    const copy = Array.from({ length: width }, (_none, index) => cells[index] ?? '');
    return { ...row, cells: copy.with(column, above) };
  });
  if (filled.every((row, index) => row === rows[index])) return rows;

  const answer = ask({
    key: 'blank currency',
    label: 'What is a price in when its currency is blank?',
    hint: 'Some rows follow one that is not in cedis.',
    options: [
      { value: 'above', label: 'The currency of the row above' },
      { value: 'cedis', label: 'Cedis' },
    ],
  });
  if (!answer) refuse('currency', `Some rows have no currency. ${unanswered}`);
  return answer === 'above' ? filled : rows;
}

/** The table as the lister's answers have it, and what holds up every row until it is answered. */
export function settleColumns(table: Table, settings: Settings, ask: Ask) {
  const report = createReport();
  askWhichColumn(table, settings, ask, report);
  askAboutRemarks(table, settings, ask, report);
  const rows = askAboutBlankCurrency(table, settings, ask, report);
  const units = askAboutNotes(table, settings, ask, report);

  const headings = table.headings.map((heading, column) =>
    holdsMoney(settings.mapping[column]) ? [heading, ...units].join(' ') : heading,
  );
  return { table: { ...table, headings, rows }, problems: report.problems };
}
