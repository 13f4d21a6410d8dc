import type { Tables } from '@efie/supabase/types';
import type { Fee, FeeShare } from './read-fee';

/** Money is in pesewas. Null means "not stated", which is not the same as zero. */
export interface ListingTerms {
  /** The term of a lease, or the length of a rental's tenancy. */
  leaseTermMonths: number | null;
  advanceMonths: number | null;
  /** What the months of advance cost, or the price of a lease paid for its whole term. */
  advance: number | null;
  deposit: number | null;
  /** How the deposit was given, unless as an amount. */
  depositShare: FeeShare | null;
  commission: number | null;
  commissionShare: FeeShare | null;
  viewingFee: number | null;
  /** By the month. */
  serviceCharge: number | null;
  /** What is paid of it with the advance. Zero when there is none. */
  serviceChargeDue: number | null;
  vatIncluded: boolean | null;
  /** In cents, when the price is pegged to dollars. */
  dollarPrice: number | null;
  isFromOwner: boolean | null;
}

/** The fees that can be given in months or as a percentage. A viewing fee is always an amount. */
export type FeeName = 'deposit' | 'commission';
export type FeeColumns<Name extends FeeName> = Record<
  Name | `${Name}_months` | `${Name}_percent`,
  number | null
>;

export interface Asked extends Pick<
  Tables<'properties'>,
  'price' | 'lease_term_months' | 'advance_months'
> {
  listing_type: string;
  price_period: string | null;
}

type TermsColumns = Asked &
  FeeColumns<FeeName> &
  Pick<
    Tables<'properties'>,
    | 'viewing_fee'
    | 'vat_included'
    | 'service_charge'
    | 'service_charge_in_advance'
    | 'dollar_price'
    | 'is_from_owner'
  >;

/** Exact, so that it rounds to the same pesewa as the database. */
function scaled(pesewas: number | null, times: number | null, over: number | null) {
  if (pesewas === null || times === null || over === null) return null;
  const divisor = BigInt(over * 1000);
  return Number((BigInt(pesewas) * BigInt(Math.round(times * 1000)) + divisor / 2n) / divisor);
}

/** Cents in pesewas, as the database converts them. A rate has four decimals. */
export const atRate = (cents: number, cedisPerDollar: number) =>
  Math.max(scaled(cents, cedisPerDollar * 10, 10) ?? 0, 1);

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

function serviceChargeDue(columns: TermsColumns) {
  const { service_charge: charge, service_charge_in_advance: isInAdvance } = columns;
  if (!charge || isInAdvance === false) return 0;
  const months =
    columns.price_period === 'term' ? columns.lease_term_months : columns.advance_months;
  return isInAdvance ? scaled(charge, months, 1) : null;
}

/** What `private.listing_terms` will give for a listing that is not saved yet. */
export const termsOf = (columns: TermsColumns): ListingTerms => ({
  leaseTermMonths: columns.lease_term_months,
  advanceMonths: columns.advance_months,
  advance: advanceDue(columns),
  deposit: feeDue(feeOf('deposit', columns), columns),
  depositShare: shareOf('deposit', columns),
  commission: feeDue(feeOf('commission', columns), columns),
  commissionShare: shareOf('commission', columns),
  viewingFee: columns.viewing_fee,
  serviceCharge: columns.service_charge,
  serviceChargeDue: serviceChargeDue(columns),
  vatIncluded: columns.vat_included,
  dollarPrice: columns.dollar_price,
  isFromOwner: columns.is_from_owner,
});

/** What is paid beside the advance. Null is unknown. */
export const feesOf = (terms: ListingTerms) => [
  terms.deposit,
  terms.commission,
  terms.viewingFee,
  terms.serviceChargeDue,
];

export const cashToMoveIn = (terms: ListingTerms) =>
  terms.advance === null
    ? null
    : feesOf(terms).reduce<number>((sum, fee) => sum + (fee ?? 0), terms.advance);
