import { readFee as readShare, type Fee } from '../../../../shared/costs/read-fee';
import { CellError, quoted, type CellContext } from './cell-context';
import { timeUnitIn, timeUnits } from './counts';
import { currencyIn, readMoney, type Money } from './money';
import { readFigure } from './number';
import { plain } from './text';

/** Months of rent, or a percentage, which may say what it is a percentage of. */
export type Share = Exclude<Fee, { amount: number }> & { of?: 'price' | 'advance' };

/** A bare figure under this is more often a percentage or months than an amount. */
export const smallFee = 100;

export const percentSign = /%|\b(?:per ?cent(?:age)?|pct)\b/;
const base = / ?\bof (?:the )?([a-z ]+)/;
const recurring = /(?:\bper |\bevery |\/ ?)(?:month|year|annum)\b|\b(?:monthly|yearly|annual)/;

/** "10%" or "1.5 months". Anything else is left for the reader of amounts. */
function shareIn(text: string): Share | undefined {
  const share = readShare(text.replace(/^(\d+),(\d{1,2})(?!\d)/, '$1.$2'));
  return share && !('amount' in share) ? share : undefined;
}

function withBase(share: Share, text: string): Share {
  const [, words] = base.exec(text) ?? [];
  if (!words || 'months' in share) return share;
  if (/^(?:rent )?advance *$/.test(words)) return { ...share, of: 'advance' };
  if (/^(?:(?:sale|selling|asking) )?price *$/.test(words)) return { ...share, of: 'price' };
  throw new CellError(
    `A percentage is of a sale’s price or of the advance, and not of ${quoted(words.trim())}. Write the amount.`,
  );
}

/** The unit that a heading gives to bare figures, unless it allows for more than one. */
function unitOf(heading: string) {
  const isPercent = percentSign.test(heading);
  const units = [isPercent ? '%' : timeUnitIn(heading), currencyIn(heading)].filter(Boolean);
  const allowsBoth = isPercent && timeUnitIn(heading.replace(base, ''));
  return units.length === 1 && !allowsBoth && !currencyIn(heading) ? units[0] : undefined;
}

function readCharge(text: string, context: CellContext): Money {
  if (/^(?:none|no|nil|free)$/i.test(text)) return { amount: 0 };
  if (/^\d{1,2} ?m$/i.test(text)) {
    throw new CellError(`${quoted(text)} could be months or millions. Write it in full.`);
  }
  const { isNegotiable, vat, ...fee } = readMoney(text, context);
  if (isNegotiable ?? vat !== undefined) context.warn('Only the amount of this fee is shown.');
  return fee;
}

export function readAmount(text: string, context: CellContext): Money {
  const { period, ...fee } = readCharge(text, context);
  if (period) throw new CellError(`This is by the ${period}, but a fee is paid once.`);
  return fee;
}

export function readMonthlyAmount(text: string, context: CellContext): Money {
  const { period, ...charge } = readCharge(text, context);
  if (period === 'term') throw new CellError('Give this by the month or the year.');
  return period === 'year' ? { ...charge, amount: charge.amount / 12 } : charge;
}

/** A deposit or a commission. */
export function readFee(text: string, context: CellContext): Money | Share {
  const { heading, decimalMark } = context;
  const typed = plain(text);
  if (recurring.test(heading.replace(base, ''))) {
    throw new CellError('The heading says that this recurs, but a fee is paid once.');
  }

  const unit = unitOf(heading);
  const bare = unit && readFigure(typed, decimalMark);
  if (unit === '%' && bare && bare <= 0.25) {
    throw new CellError(`${quoted(text)} may be a fraction. Write it with its sign, like 10%.`);
  }
  const isPercent = percentSign.test(typed);
  const share = shareIn(bare ? `${bare} ${unit}` : isPercent ? typed.replace(base, '') : typed);
  if (share) return withBase(share, base.test(typed) || unit !== '%' ? typed : heading);
  if (bare || isPercent || timeUnitIn(typed)) {
    throw new CellError(
      `${quoted(bare ? `${text} ${unit}` : text)} is not a fee that is paid once. Write it like GH₵1,500, 10% or 1 month.`,
    );
  }
  const forAmounts = heading.replace(timeUnits.months, '').replace(timeUnits.years, '');
  return readAmount(text, { ...context, heading: forAmounts });
}
