import { unguardFormula } from '@efie/shared-ui/csv';
import Papa from 'papaparse';
import { addRow, SheetError, type SheetRow } from './sheet';

const separators = ['\t', ';', ',', '|'];

/** How many words of a row read as headings. The separator that finds most is the file's. */
type HeadingCount = (cells: string[]) => number;

/** Without a known heading it is empty, which leaves Papa Parse to guess. */
function findSeparator(text: string, countHeadings: HeadingCount) {
  const counts = separators.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, preview: 60 });
    return Math.max(0, ...data.filter((cells) => cells.length > 1).map(countHeadings));
  });
  return separators[counts.indexOf(Math.max(1, ...counts))] ?? '';
}

/** In `a, "b, c"` the quotes still hold one cell. Matching whole cells leaves their insides alone. */
function closeUpQuotes(text: string, separator: string) {
  const quotedCell = new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  return text.replace(quotedCell, '$1$2');
}

/** The rows of a CSV or TSV file. */
export function readDelimited(fileText: string, countHeadings: HeadingCount): SheetRow[] {
  const lines = fileText.replace(/\r\n?/g, '\n').replace(/^```\w*$/gm, '');
  const [hint = '', named] = /^"?sep=([\t;,|])"?\n/i.exec(lines) ?? [];
  const text = lines.slice(hint.length);
  const delimiter = named ?? findSeparator(text, countHeadings);

  const rows: SheetRow[] = [];
  let number = 0;
  Papa.parse<string[]>(closeUpQuotes(text, delimiter || separators.join('')), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      number += 1;
      // Reading on would swallow the rows below into one cell.
      if (errors.some(({ type }) => type === 'Quotes')) {
        throw new SheetError(
          `Row ${number} has a quotation mark (") that is not closed at the end of its cell. Remove it, or save the file as .xlsx.`,
        );
      }
      addRow(rows, { number, cells: data.map(unguardFormula) });
    },
  });
  return rows;
}
