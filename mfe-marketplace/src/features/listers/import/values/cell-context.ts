export type DecimalMark = '.' | ',';

/** What a reader knows besides the cell's own text. */
export interface CellContext {
  /** The column's heading in lower case, which may give the unit: "size (sqm)". */
  heading: string;
  /** Known when the cell is a workbook's number, or other cells of the file leave no doubt. */
  decimalMark?: DecimalMark;
  warn: (message: string) => void;
}

/** Why a cell cannot be used, worded for the lister. */
export class CellError extends Error {}

export function quoted(text: string) {
  return `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;
}

/** The first name whose pattern is in the text. */
export function findName<Name extends string>(patterns: Record<Name, RegExp>, text: string) {
  return (Object.keys(patterns) as Name[]).find((name) => patterns[name].test(text));
}

/** The name whose pattern is in the text, unless another's is too. */
export function onlyName<Name extends string>(patterns: Record<Name, RegExp>, text: string) {
  const names = (Object.keys(patterns) as Name[]).filter((name) => patterns[name].test(text));
  return names.length === 1 ? names[0] : undefined;
}

/** The text without what `onlyName` finds in it. */
export function withoutName<Name extends string>(patterns: Record<Name, RegExp>, text: string) {
  const name = onlyName(patterns, text);
  return name ? text.split(patterns[name]).join(' ') : text;
}
