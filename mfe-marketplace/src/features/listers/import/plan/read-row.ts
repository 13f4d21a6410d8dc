import { fields, moneyFields, type FieldName, type Stated } from '../columns/fields';
import type { Mapping } from '../columns/guess-columns';
import type { Table } from '../columns/table';
import type { Cell } from '../sheet/sheet';
import { CellError, type DecimalMark } from '../values/cell-context';
import { findDecimalMark } from '../values/number';
import { cleanText, plain, saysNothing } from '../values/text';
import type { Problem, Settings } from './plan';

interface Column {
  heading?: string;
  decimalMark?: DecimalMark;
}

export interface Reading {
  text: string;
  value?: unknown;
  error?: string;
  warning?: string;
}

export type Readings = Map<FieldName, Reading>;

/** No figure or choice is this long, and patterns are slow on what is. */
const longestValue = 400;
const longFields: FieldName[] = ['description', 'amenities', 'title', 'notes'];

export function readCell(field: FieldName, cell: Cell | undefined, column: Column = {}): Reading {
  const reading: Reading = { text: cleanText(cell) };
  const { text } = reading;
  // Under "Available?", N/A may stand for not available.
  if (saysNothing(text) && !(field === 'available' && /^n\/?a$/i.test(text))) return reading;

  try {
    if (/^#(?:N\/A|[A-Z/0]+[!?]|#+)$/.test(text)) {
      throw new CellError(`The spreadsheet shows ${text} here in place of a value.`);
    }
    if (text.length > longestValue && !longFields.includes(field)) {
      throw new CellError('This is too long. Check that it is in the right column.');
    }
    reading.value = fields[field].read(text, {
      heading: plain(column.heading ?? ''),
      decimalMark: typeof cell === 'number' ? '.' : column.decimalMark,
      warn: (message) => (reading.warning = message),
    });
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    reading.error = error.message;
  }
  return reading;
}

const figureFields: (FieldName | null)[] = [
  'price',
  'rent',
  'deposit',
  'commission',
  ...moneyFields.map(({ name }) => name),
  'size',
  'latitude',
  'longitude',
];

/** The parts of a place are joined from the narrowest to the widest. */
const widerAreas = [/location/i, /town/i, /city/i, /district|municip/i, /region/i];

const joined = (cells: (Cell | undefined)[]) =>
  [...new Set(cells.map(cleanText))].filter((text) => !saysNothing(text)).join(', ');

/** Gives the function that reads each mapped cell of a row, with `units` as if in every heading. */
export function createRowReader({ headings, rows }: Table, mapping: Mapping) {
  const figures = rows.flatMap(({ cells }) =>
    cells.filter((cell, index): cell is string => {
      return typeof cell === 'string' && figureFields.includes(mapping[index] ?? null);
    }),
  );
  const decimalMark = findDecimalMark(figures);

  const breadthOf = (index: number) =>
    widerAreas.findIndex((pattern) => pattern.test(headings[index] ?? ''));
  const columns = new Map<FieldName, number[]>();
  mapping.forEach(
    (field, index) => field && columns.set(field, [...(columns.get(field) ?? []), index]),
  );
  for (const indexes of columns.values())
    indexes.sort((one, other) => breadthOf(one) - breadthOf(other));

  return (cells: Cell[], units: string[] = []): Readings =>
    new Map(
      [...columns].map(([field, indexes]) => {
        const [first = 0] = indexes;
        const cell =
          indexes.length > 1 ? joined(indexes.map((index) => cells[index])) : cells[first];
        const heading = [headings[first], ...units].join(' ');
        return [field, readCell(field, cell, { heading, decimalMark })];
      }),
    );
}

/** A value for all rows stands in only for a column that the file lacks. */
export function readForAllRows({ forAllRows, mapping }: Settings): Readings {
  const given = Object.entries(forAllRows) as [FieldName, string][];
  return new Map(
    given
      .filter(([field]) => !mapping.includes(field))
      .map(([field, text]) => [field, readCell(field, text)]),
  );
}

export function statedIn(readings: Readings): Stated {
  const known = [...readings].filter(([, { value }]) => value !== undefined);
  return Object.fromEntries(known.map(([field, { value }]) => [field, value]));
}

/** Without one of these a listing would be another, or at a wrong price, or wrongly on the market. */
const essential: FieldName[] = [
  'reference',
  'page',
  'deal',
  'price',
  'currency',
  'period',
  'status',
  'available',
];

export function problemsIn(readings: Readings): Problem[] {
  return [...readings].flatMap(([field, { error, warning }]): Problem[] => {
    if (error && !essential.includes(field)) {
      const lost = field.endsWith('itude') ? 'The pin' : 'It';
      return [{ isError: false, field, message: `${error} ${lost} is left out.` }];
    }
    const message = error ?? warning;
    return message ? [{ isError: Boolean(error), field, message }] : [];
  });
}
