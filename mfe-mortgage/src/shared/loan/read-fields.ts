import { formatMoney, parseCedis, toPesewas } from '@efie/shared-ui';
import { isWithin, rateLimits, valueLimits, yearLimits } from '../terms';

/** A number, or the message that says why the text is not one. */
export type Reading = { value: number; error?: never } | { value?: never; error: string };

const isBlank = (text: string) => text.trim() === '';
const isNegative = (text: string) => /^\D*[-−–]\D*\d/.test(text);

/** A comma may stand for the point, but "1,000" is not read as 1. */
export function parsePercent(text: string) {
  const [, figure] = /^(\d+(?:\.\d*|,\d{0,2})?|[.,]\d+)\s*%?$/.exec(text.trim()) ?? [];
  return figure === undefined ? undefined : Number(figure.replace(',', '.'));
}

/** An amount in pesewas, where blank means none. */
export function readMoney(text: string, label: string): Reading {
  if (isBlank(text)) return { value: 0 };
  if (isNegative(text)) return { error: `${label} cannot be negative` };
  const tooLarge = { error: `${label} cannot be more than ${formatMoney(valueLimits.most)}` };
  // A separator at the end is only the next digits not yet typed.
  const cedis = parseCedis(text.replace(/[.,]\s*$/, ''));
  if (cedis !== undefined) {
    return toPesewas(cedis) > valueLimits.most ? tooLarge : { value: toPesewas(cedis) };
  }
  const hasTooManyDigits = /[1-9]\d{10}/.test(text.replace(/[, ]/g, ''));
  return hasTooManyDigits ? tooLarge : { error: 'Enter an amount in cedis, like 350,000 or 350k' };
}

export function readPropertyValue(text: string): Reading {
  if (isBlank(text)) return { error: 'Property value is required' };
  const reading = readMoney(text, 'Property value');
  return reading.value !== undefined && reading.value < valueLimits.least
    ? { error: `Property value must be at least ${formatMoney(valueLimits.least)}` }
    : reading;
}

/** A phone's keypad has no % key, and nobody puts down under GH₵100, so a bare "20" is 20%. */
export function downPaymentPercent(text: string) {
  const percent = parsePercent(text);
  return percent !== undefined && (percent < 100 || text.includes('%')) ? percent : undefined;
}

/** An amount, or a share of the property value. */
export function readDownPayment(text: string, propertyValue: number | undefined): Reading {
  const percent = downPaymentPercent(text);
  const reading: Reading =
    percent === undefined
      ? readMoney(text, 'Down payment')
      : { value: Math.round(((propertyValue ?? 0) * percent) / 100) };
  if (reading.value === undefined || propertyValue === undefined) return reading;
  return reading.value < propertyValue ? reading : { error: 'Down payment exceeds property value' };
}

export function readRate(text: string): Reading {
  if (isBlank(text)) return { error: 'Interest rate is required' };
  if (isNegative(text)) return { error: 'Interest rate cannot be negative' };
  const value = parsePercent(text);
  if (value === undefined) return { error: 'Enter a yearly rate, like 24 or 24.5' };
  return isWithin(value, rateLimits)
    ? { value }
    : { error: `Interest rate cannot be more than ${rateLimits.most}%` };
}

export function readYears(text: string): Reading {
  if (isBlank(text)) return { error: 'Loan term is required' };
  const value = Number(/^(\d+)\s*(?:y|yrs?|years?)?$/i.exec(text.trim())?.[1]);
  return isWithin(value, yearLimits)
    ? { value }
    : { error: `Loan term must be ${yearLimits.least} to ${yearLimits.most} whole years` };
}
