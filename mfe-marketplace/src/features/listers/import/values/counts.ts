import { pluralise } from '@efie/shared-ui';
import { vocabulary } from '../../../../shared/vocabulary';
import { CellError, onlyName, quoted, type CellContext } from './cell-context';
import { figure, readFigure, within } from './number';
import { plain } from './text';
import { anyOf } from './words';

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

/** The count in a phrase such as "A 3-bedroom house", unless it has several, as "2 or 3 beds" has. */
function roomFinder(nouns: string) {
  const count = String.raw`(?:\d{1,2}|${numberWords.join('|')})`;
  const another = String.raw`(?:\b${count} ?(?:[-,/&.]|to|or|and) ?)?`;
  const pattern = new RegExp(
    String.raw`(${another})\b(${count})[ -]?(?:${nouns})s?\b(?! (?:boy|out ?house|bq\b|annex|staff))`,
    'g',
  );

  return (text: string) => {
    const found = [...plain(text).matchAll(pattern)];
    const counts = new Set(found.map(([, , digits = '']) => Number(withDigits(digits))));
    return counts.size === 1 && found.every(([, range]) => !range) ? [...counts][0] : undefined;
  };
}

const bedroomNouns = anyOf(vocabulary.rooms.Beds);
const bathroomNouns = anyOf(vocabulary.rooms.Baths, 'ba');

export const bedroomsIn = roomFinder(bedroomNouns);
export const bathroomsIn = roomFinder(bathroomNouns);

export const readBedrooms = roomReader(`${bedroomNouns}|room`, '3 bedrooms', {
  none: 0,
  studio: 0,
});

export const readBathrooms = roomReader(bathroomNouns, '3 baths', {
  none: 0,
});

export const timeUnits = {
  months: /(?<![a-z])(?:months?|mo?n?ths?|mos?)\b/,
  years: /(?<![a-z])(?:years?|yrs?)\b/,
};
export const timeUnitIn = (text: string) => onlyName(timeUnits, text);

const duration = new RegExp(String.raw`^(${figure})[ -]?([a-z]*)\.?(?: (?:advance|lease|left))?$`);

/** A bare "2" could be months or years, so the cell or its heading must say which. */
export function monthsWithin(least: number, most: number) {
  return (text: string, { heading, decimalMark }: CellContext): number => {
    const [, digits = '', unitText] = duration.exec(withDigits(text.replace(/^none$/i, '0'))) ?? [];
    const value = readFigure(digits, decimalMark);
    const unit = timeUnitIn(unitText || heading);
    const months = value && unit && value * (unit === 'years' ? 12 : 1);
    if (typeof months !== 'number' || !Number.isInteger(months)) {
      throw new CellError(
        `Write ${quoted(text)} as whole months or years, like 6 months or 2 years.`,
      );
    }
    return within(months, least, most, text, 'months');
  };
}

export function countWithin(least: number, most: number) {
  return (text: string, { decimalMark }: CellContext): number => {
    const count = readFigure(withDigits(text), decimalMark) ?? NaN;
    if (!Number.isInteger(count)) throw new CellError(`${quoted(text)} is not a whole number.`);
    return within(count, least, most, text, '');
  };
}

/** The months in a phrase such as "Flat, 2 years' advance". */
export function advanceIn(text: string) {
  const [, count = '', unit = ''] =
    /(?<![-./\d]|to |or )\b(\w+?)[ -]?((?:month|year|yr|mth)s?)['’]?s? (?:rent )?advance\b/.exec(
      plain(text),
    ) ?? [];
  const months = Number(withDigits(count)) * (timeUnitIn(unit) === 'years' ? 12 : 1);
  return months > 0 && months <= 120 ? months : undefined;
}

export function readYears(text: string, context: CellContext) {
  const heading = timeUnits.months.test(context.heading) ? 'months' : 'years';
  const months = monthsWithin(12, 999 * 12)(text, { ...context, heading });
  const years = Math.floor(months / 12);
  if (months % 12) context.warn(`${quoted(text)} is listed as ${pluralise(years, 'year')}.`);
  return years;
}
