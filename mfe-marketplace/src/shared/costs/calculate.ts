import type { Database } from '@efie/supabase/types';
import type { FeeShare } from '../listing-summary';
import type { Fee } from './read-fee';

type Row = Database['public']['Tables']['properties']['Row'];

/** The fees that can be given in months or as a percentage. A viewing fee is always an amount. */
export type FeeName = 'deposit' | 'commission';
export type FeeColumns<Name extends FeeName> = Record<
  Name | `${Name}_months` | `${Name}_percent`,
  number | null
>;

export type Asked = Pick<
  Row,
  'listing_type' | 'price' | 'price_period' | 'lease_term_months' | 'advance_months'
>;
export type CostColumns = Asked & FeeColumns<FeeName> & Pick<Row, 'viewing_fee'>;

/** Exact, so that it rounds to the same pesewa as the database. */
function scaled(pesewas: number | null, times: number | null, over: number | null) {
  if (pesewas === null || times === null || over === null) return null;
  const divisor = BigInt(over * 1000);
  return Number((BigInt(pesewas) * BigInt(Math.round(times * 1000)) + divisor / 2n) / divisor);
}

/** What that many months of rent cost. */
export function rentFor(months: number | null, { price, price_period, lease_term_months }: Asked) {
  if (price_period === null) return null;
  const monthsPriced = { month: 1, year: 12 }[price_period] ?? lease_term_months;
  return scaled(price, months, monthsPriced);
}

const advanceDue = (asked: Asked) =>
  asked.price_period === 'term' ? asked.price : rentFor(asked.advance_months, asked);

/** In pesewas. Null when the fee is not stated, or what it is a share of is unknown. */
export function feeDue(fee: Fee | null, asked: Asked): number | null {
  if (fee === null) return null;
  if ('amount' in fee) return fee.amount;
  if ('months' in fee) return rentFor(fee.months, asked);
  const base = asked.listing_type === 'For Sale' ? asked.price : advanceDue(asked);
  return scaled(base, fee.percent, 100);
}

export function shareOf(name: FeeName, columns: FeeColumns<FeeName>): FeeShare | null {
  const months = columns[`${name}_months`];
  const percent = columns[`${name}_percent`];
  if (typeof months === 'number') return { months };
  return typeof percent === 'number' ? { percent } : null;
}

/** The fee as it was given, from its columns. */
export function feeOf(name: FeeName, columns: FeeColumns<FeeName>): Fee | null {
  const amount = columns[name];
  return shareOf(name, columns) ?? (amount === null ? null : { amount });
}

/**
 * The three columns to write for a fee. The amount is the one that the database will derive from
 * `asked`: any other, even null, would replace months or a percentage that have not changed.
 */
export function feeColumns<Name extends FeeName>(name: Name, fee: Fee | null, asked: Asked) {
  return {
    [name]: feeDue(fee, asked),
    [`${name}_months`]: fee && 'months' in fee ? fee.months : null,
    [`${name}_percent`]: fee && 'percent' in fee ? fee.percent : null,
  } as FeeColumns<Name>;
}

/** What the database will work out for a listing that is not saved yet. Null is unknown. */
export function calculateCosts(columns: CostColumns) {
  const advance = advanceDue(columns);
  const deposit = feeDue(feeOf('deposit', columns), columns);
  const commission = feeDue(feeOf('commission', columns), columns);
  const viewingFee = columns.viewing_fee;
  const fees = [deposit, commission, viewingFee];

  return {
    advance,
    deposit,
    commission,
    viewingFee,
    cashToMoveIn:
      advance === null ? null : fees.reduce<number>((sum, fee) => sum + (fee ?? 0), advance),
    /** A fee is unknown, so the cash to move in is "at least" this. */
    isAtLeast: fees.includes(null),
  };
}
