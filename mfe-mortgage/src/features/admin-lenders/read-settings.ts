import { characterCount, storableText } from '@efie/shared-ui';
import { readAll } from '../../shared/read-all';
import { isWithin, rateLimits, type Limits } from '../../shared/terms';
import { parsePercent, readMoney, readYears, type Reading } from '../../shared/loan/read-fields';

const feeLimits = { least: 0, most: 25 };
const longestName = 80;

/** Ghana keeps UTC all year. */
export const today = () => new Date().toISOString().slice(0, 10);

type Typed = Record<string, string | boolean>;
const textsOf = (typed: Typed) => (name: string) => storableText(String(typed[name]));

function readPercent(text: string, limits: Limits): Reading {
  const value = parsePercent(text);
  if (value === undefined || !isWithin(value, limits)) {
    return { error: `Enter a percentage from ${limits.least} to ${limits.most}` };
  }
  return Number(value.toFixed(3)) === value ? { value } : { error: 'Use up to three decimals' };
}

function readDate(value: string) {
  const isPast = /^\d{4}-\d\d-\d\d$/.test(value) && value >= '2020-01-01' && value <= today();
  return isPast ? { value } : { error: 'Enter a date from 2020 up to today' };
}

function readName(text: string, taken: readonly string[]) {
  const value = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!value) return { error: 'Name is required' };
  if (characterCount(value) > longestName) {
    return { error: `A name can have ${longestName} characters` };
  }
  const isTaken = taken.some((name) => name.toLowerCase() === value.toLowerCase());
  return isTaken ? { error: 'Another lender has this name' } : { value };
}

function readLargestLoan(text: string, smallest = 0): Reading {
  const reading = readMoney(text, 'The largest loan');
  if (reading.value === 0) return { error: 'The largest loan is required' };
  return reading.value && reading.value < smallest
    ? { error: 'This cannot be less than the smallest loan' }
    : reading;
}

export function readLender(fields: Typed, takenNames: readonly string[]) {
  const text = textsOf(fields);
  const smallest = readMoney(text('least_loan'), 'The smallest loan');
  return readAll({
    name: readName(text('name'), takenNames),
    rate: readPercent(text('rate'), rateLimits),
    rate_date: readDate(text('rate_date')),
    processing_percent: readPercent(text('processing_percent'), feeLimits),
    least_deposit_percent: readPercent(text('least_deposit_percent'), { least: 0, most: 100 }),
    most_income_percent: readPercent(text('most_income_percent'), { least: 1, most: 100 }),
    most_years: readYears(text('most_years')),
    least_loan: smallest,
    most_loan: readLargestLoan(text('most_loan'), smallest.value),
    is_sample: { value: fields.is_sample === true },
  });
}

/** `takenStarts` are the amounts at which the fee's other bands begin. */
export function readBand(fields: Typed, takenStarts: readonly number[]) {
  const text = textsOf(fields);
  const start = readMoney(text('applies_above'), 'The amount');
  const percent = readPercent(text('percent'), feeLimits);
  const isTaken = start.value !== undefined && takenStarts.includes(start.value);
  return readAll({
    applies_above: isTaken ? { error: 'Another band starts at this amount' } : start,
    percent,
    highest_percent: text('highest_percent')
      ? readPercent(text('highest_percent'), { ...feeLimits, least: percent.value ?? 0 })
      : { value: null },
    stated_on: readDate(text('stated_on')),
  });
}
