import { formattedNumber } from './number-formats';
import { addRow, mostColumns, tooManyColumns, type Cell, type SheetRow } from './sheet';
import { walkXml, type Attributes } from './walk-xml';

/** A workbook writes a character that XML cannot hold as _x000D_. */
const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_escape, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );

export async function readSharedStrings(part: Uint8Array | undefined) {
  const strings: string[] = [];
  let runs: string[] = [];
  await walkXml(part, {
    open: (name) => name === 'si' && (runs = []),
    close(name, text) {
      if (name === 't') runs.push(text);
      // A guide to pronunciation, which is not part of the text.
      if (name === 'rPh') runs.pop();
      if (name === 'si') strings.push(unescaped(runs.join('')));
    },
  });
  return strings;
}

function columnOf(address: string) {
  const letters = [...address.replace(/\d+$/, '').toUpperCase()];
  return letters.reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

export async function readWorksheet(part: Uint8Array, strings: string[], formats: string[]) {
  const rows: SheetRow[] = [];
  let cells: Cell[] = [];
  let cell: Attributes = {};
  let content: string | undefined;
  let number = 0;
  let column = -1;

  function valueOf(text: string): Cell {
    if (cell.t === 's') return strings[Number(text)] ?? '';
    if (cell.t === 'b') return text === '1' ? 'Yes' : 'No';
    const isNumber = (cell.t ?? 'n') === 'n' && Number.isFinite(Number(text));
    return isNumber ? formattedNumber(Number(text), formats[Number(cell.s ?? 0)]) : unescaped(text);
  }

  await walkXml(part, {
    open(name, attributes) {
      if (name === 'row') [number, cells, column] = [Number(attributes.r) || number + 1, [], -1];
      if (name !== 'c') return;
      [cell, content] = [attributes, undefined];
      column = cell.r ? columnOf(cell.r) : column + 1;
    },
    close(name, text) {
      // A formula that was never calculated has no value, which is not the same as being blank.
      if (name === 'f' && cell.t !== 'str') cells[column] = '#VALUE!';
      if (name === 'v' || name === 't') content = (content ?? '') + text;
      if (name === 'c' && content) {
        if (column >= mostColumns) throw tooManyColumns();
        cells[column] = valueOf(content);
      }
      if (name === 'row') addRow(rows, number, cells);
    },
  });
  return rows;
}
