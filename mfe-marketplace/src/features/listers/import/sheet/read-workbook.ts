// The ready-made readers unpack a file of any size, start workers that the content policy forbids,
// or drop the number format that is all that marks a price as dollars.
import { unzipSync } from 'fflate';
import { readCellStyles } from './cell-styles';
import { readSharedStrings, readWorksheet } from './read-worksheet';
import { mostBytes, notASpreadsheet, SheetError, type Sheet } from './sheet';
import { elementsOf } from './walk-xml';

function unpack(bytes: Uint8Array) {
  // Each part is unpacked into the room that it declares, so a false size gains nothing.
  let unpackedBytes = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpackedBytes += originalSize;
      return false;
    },
  });
  if (unpackedBytes > mostBytes) {
    throw new SheetError(
      'This workbook unpacks to more than 20 MB. Save its listings as .csv, or split it.',
    );
  }
  return unzipSync(bytes, { filter: ({ name }) => /^xl\/.*\.(xml|rels)$/.test(name) });
}

/** The sheets of an .xlsx file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpack(bytes);
  if (!parts['xl/workbook.xml']) throw notASpreadsheet();

  const links = await elementsOf(parts['xl/_rels/workbook.xml.rels'], 'Relationship');
  const partAt = (link?: { Target?: string }) =>
    parts[`xl/${link?.Target?.replace(/^\/xl\//, '')}`];
  const partOfType = (type: string) => partAt(links.find(({ Type }) => Type?.endsWith(type)));
  const strings = await readSharedStrings(partOfType('/sharedStrings'));
  const styles = await readCellStyles(partOfType('/styles'));

  const sheets: Sheet[] = [];
  for (const { name = '', id, state } of await elementsOf(parts['xl/workbook.xml'], 'sheet')) {
    if (state && state !== 'visible') {
      sheets.push({ name, rows: [], isHidden: true });
      continue;
    }
    const part = partAt(links.find(({ Id }) => Id === id));
    if (!part) throw notASpreadsheet();
    sheets.push({ name, ...(await readWorksheet(part, strings, styles)) });
  }
  return sheets;
}
