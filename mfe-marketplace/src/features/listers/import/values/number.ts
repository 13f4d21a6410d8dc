import { formatNumber } from '@efie/shared-ui';
import { CellError, quoted, type DecimalMark } from './cell-context';

/** The characters of a figure, for use inside a larger pattern. */
export const figure = String.raw`\d(?:[\d.,' ]*\d)?(?:e[+-]?\d+)?`;

const simple = /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/;
const grouped = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const eitherWay = /^[1-9]\d{0,2}([.,])\d{3}$/;

/**
 * Reads 1,200.5, 1.200,5, 1 200 and 1.2e3. Only one mark before three digits can go either way:
 * 1,200 is thousands, as Ghana writes them, and 1.200 needs the file's other figures to settle it.
 */
export function readFigure(text: string, decimalMark?: DecimalMark): number | undefined {
  const mark = eitherWay.exec(text)?.[1];
  if (mark && mark === decimalMark) return Number(text.replace(',', '.'));
  if (mark === '.' && !decimalMark) {
    throw new CellError(
      `${quoted(text)} could be ${text.replace('.', ',')} or ${Number(text)}. Write it without the point, or with two decimals.`,
    );
  }

  const [, whole, , fraction = '0'] = grouped.exec(text) ?? [];
  if (whole) return Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  return simple.test(text) ? Number(text.replace(',', '.')) : undefined;
}

/** A comma, when these figures prove it and none of them proves a point. */
export function findDecimalMark(texts: string[]): DecimalMark | undefined {
  const figures = texts.flatMap((text) => text.match(/\d[\d.,]*\d/g) ?? []);
  const proves = (pattern: RegExp) => figures.some((each) => pattern.test(each));
  const hasComma = proves(/^[\d.]+,(?:\d{1,2}|\d{4,})$|\.\d{3}\.\d{3}/);
  const hasPoint = proves(/^[\d,]+\.(?:\d{1,2}|\d{4,})$|,\d{3},\d{3}/);
  // A point elsewhere is no proof that a price of 1.200 is one cedi twenty.
  return hasComma && !hasPoint ? ',' : undefined;
}

export function within(value: number, least: number, most: number, text: string, unit = '') {
  if (value >= least && value <= most) return value;
  const range = `${formatNumber(least)} to ${formatNumber(most)} ${unit}`.trim();
  throw new CellError(`${quoted(text)} is outside ${range}.`);
}
