import type { CellStyle } from './cell-styles';
import { formattedNumber } from './number-formats';
import { addRow, isFilled, mostColumns, tooManyColumns, type Cell, type SheetRow } from './sheet';
import { isOn, walkXml, type Attributes } from './walk-xml';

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

/** A merged cell is stored in its first row, and holds for all of them. */
function fillDown(rows: SheetRow[], indexes: Map<number, number>, range: string) {
  const [first = '', last = first] = range.split(':');
  const rowOf = (address: string) => Number(address.replace(/\D/g, ''));
  const column = columnOf(first);
  const top = indexes.get(rowOf(first)) ?? -1;
  const value = rows[top]?.cells[column];
  if (value === undefined || !isFilled(value)) return;

  for (let index = top + 1; index < rows.length; index += 1) {
    const row = rows[index];
    if (!row || row.number > rowOf(last)) return;
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = value;
  }
}

export async function readWorksheet(part: Uint8Array, strings: string[], styles: CellStyle[]) {
  const rows: SheetRow[] = [];
  const merges: string[] = [];
  const hiddenColumns: number[] = [];
  let isHidden = false;
  let struckCount = 0;
  let cells: Cell[] = [];
  let cell: Attributes = {};
  let content: string | undefined;
  let number = 0;
  let column = -1;

  const style = () => styles[Number(cell.s ?? 0)];

  function valueOf(text: string): Cell {
    if (cell.t === 's') return strings[Number(text)] ?? '';
    if (cell.t === 'b') return text === '1' ? 'Yes' : 'No';
    const isNumber = (cell.t ?? 'n') === 'n' && Number.isFinite(Number(text));
    return isNumber ? formattedNumber(Number(text), style()?.format) : unescaped(text);
  }

  function endRow() {
    const isStruck = struckCount * 2 > cells.filter(isFilled).length;
    const leftOutAs = isHidden ? 'Hidden' : isStruck ? 'Struck through' : undefined;
    addRow(rows, { number, cells, leftOutAs });
  }

  await walkXml(part, {
    open(name, attributes) {
      const { r, ref, min, max, hidden, ht, width } = attributes;
      const isUnseen = isOn(hidden) || Number(ht ?? width) === 0;
      if (name === 'mergeCell' && ref) merges.push(ref);
      if (name === 'col' && isUnseen) {
        const end = Math.min(Number(max), mostColumns);
        for (let index = Math.max(0, Number(min) - 1); index < end; index += 1)
          hiddenColumns.push(index);
      }
      if (name === 'row') {
        [number, cells, column] = [Number(r) || number + 1, [], -1];
        [isHidden, struckCount] = [isUnseen, 0];
      }
      if (name !== 'c') return;
      [cell, content] = [attributes, undefined];
      column = r ? columnOf(r) : column + 1;
    },
    close(name, text) {
      // A formula that was never calculated has no value, which is not the same as being blank.
      if (name === 'f' && cell.t !== 'str') cells[column] = '#VALUE!';
      if (name === 'v' || name === 't') content = (content ?? '') + text;
      if (name === 'c' && content) {
        if (column >= mostColumns) throw tooManyColumns();
        cells[column] = valueOf(content);
        if (style()?.isStruck) struckCount += 1;
      }
      if (name === 'row') endRow();
    },
  });

  const indexes = new Map(rows.map((row, index) => [row.number, index]));
  for (const range of merges) fillDown(rows, indexes, range);
  return { rows, hiddenColumns };
}
