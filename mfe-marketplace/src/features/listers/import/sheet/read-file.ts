import { analyse } from 'chardet';
import { countHeadings } from '../columns/headings';
import { readDelimited } from './read-delimited';
import { readWorkbook } from './read-workbook';
import { mostBytes, notASpreadsheet, SheetError, type Sheet } from './sheet';

const startsWith = (bytes: Uint8Array, opening: number[]) =>
  opening.every((byte, index) => bytes[index] === byte);

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) {
    throw new SheetError(
      'This is an old .xls workbook, or one with a password. Save it as .xlsx or .csv, without a password.',
    );
  }
  if (startsWith(bytes, [0x50, 0x4b, 0x03, 0x04])) {
    return readWorkbook(bytes).catch((error: unknown) => {
      throw error instanceof SheetError ? error : notASpreadsheet();
    });
  }

  // Of the older encodings only Excel's is likely, and another would misread its cent sign.
  const unicode = analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name));
  const text = new TextDecoder(unicode?.name ?? 'windows-1252').decode(bytes);
  const opening = text.slice(0, 2000);
  const controlCount = opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (/^\s*(%PDF|<[?!a-z]|[{[]\s*["{])/i.test(opening) || controlCount > 2 + opening.length / 30) {
    throw notASpreadsheet();
  }
  return [{ name: '', rows: readDelimited(text, countHeadings) }];
}

/** The sheets that hold anything, and then the hidden ones. A file is known by its bytes, whatever it is called. */
export async function readFile(file: Pick<Blob, 'size' | 'arrayBuffer'>) {
  if (file.size > mostBytes) {
    throw new SheetError('This file is larger than 20 MB. Split it, and import each part.');
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new SheetError('This file could not be opened. Save it on this device, and try again.');
  });

  const sheets = await readSheets(new Uint8Array(buffer));
  const [first, ...others] = sheets.filter(({ rows }) => rows.length > 0);
  if (!first) throw new SheetError('This file is empty.');
  return [first, ...others, ...sheets.filter(({ isHidden }) => isHidden)] as const;
}
