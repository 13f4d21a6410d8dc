import { CellError, findName, quoted, type CellContext } from './cell-context';
import { figure, readFigure, within } from './number';
import { plain } from './text';

const numberWords = 'zero one two three four five six seven eight nine ten'.split(' ');

const withDigits = (text: string) =>
  plain(text).replace(/^[a-z]+/, (word) =>
    numberWords.includes(word) ? String(numberWords.indexOf(word)) : word,
  );

function roomReader(nouns: string, example: string, named: Record<string, number>) {
  const pattern = new RegExp(String.raw`^(${figure}) ?(\+)?[ -]?(?:(?:${nouns})s?\.?)? ?(\+)?$`);

  return (text: string, { warn }: CellContext): number => {
    const typed = withDigits(text);
    const [, digits = '', plus, latePlus] = pattern.exec(typed) ?? [];
    const count = Object.hasOwn(named, typed) ? named[typed] : readFigure(digits);
    if (count === undefined || !Number.isInteger(count * 2)) {
      throw new CellError(
        `${quoted(text)} is not a number of rooms. Write it like 3 or ${example}.`,
      );
    }
    const whole = within(Math.floor(count), 0, 100, text);
    if (plus ?? latePlus ?? whole !== count) warn(`${quoted(text)} is listed as ${whole}.`);
    return whole;
  };
}

export const readBedrooms = roomReader(
  'bed ?room|bed ?rm|bed|bdrm|bdr|brm|br|bd|room',
  '3 bedrooms',
  {
    none: 0,
    studio: 0,
  },
);

export const readBathrooms = roomReader('bath ?room|bath|bth|ba|wash ?room|wc', '3 baths', {
  none: 0,
});

const timeUnits = {
  months: /(?<![a-z])(?:months?|mo?n?ths?|mos?)\b/,
  years: /(?<![a-z])(?:years?|yrs?)\b/,
};
const duration = new RegExp(String.raw`^(${figure})[ -]?([a-z]*)\.?(?: (?:advance|lease|left))?$`);

/** A bare "2" could be months or years, so the cell or its heading must say which. */
export function monthsWithin(least: number, most: number) {
  return (text: string, { heading, decimalMark }: CellContext): number => {
    const [, digits = '', unitText] = duration.exec(withDigits(text.replace(/^none$/i, '0'))) ?? [];
    const value = readFigure(digits, decimalMark);
    const unit = findName(timeUnits, unitText || heading);
    const months = value && unit && value * (unit === 'years' ? 12 : 1);
    if (typeof months !== 'number' || !Number.isInteger(months)) {
      throw new CellError(
        `Write ${quoted(text)} as whole months or years, like 6 months or 2 years.`,
      );
    }
    return within(months, least, most, text, 'months');
  };
}

export const readYears = (text: string, context: CellContext) =>
  Math.floor(monthsWithin(12, 999 * 12)(text, { ...context, heading: 'years' }) / 12);
