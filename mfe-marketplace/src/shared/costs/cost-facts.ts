import { formatMoney, formatNumber, type Fact } from '@efie/shared-ui';
import { formatDuration } from '../duration';
import type { ListingSummary } from '../listing-summary';
import type { FeeName } from './calculate';
import { cashToMoveInOf } from './move-in';
import type { FeeShare } from './read-fee';

const stated = (pesewas: number | null) => (pesewas === null ? 'Not stated' : formatMoney(pesewas));

/** "10%" or "1.5 months", which `readFee` reads back. */
export function formatShare(share: FeeShare): string {
  if ('percent' in share) return `${formatNumber(share.percent, 3)}%`;
  return `${formatNumber(share.months, 3)} ${share.months === 1 ? 'month' : 'months'}`;
}

/** "10% of the advance" or "1 month of rent". Nothing for a fee given as an amount. */
function basisOf(name: FeeName, { terms, listingType }: ListingSummary) {
  const share = terms[`${name}Share`];
  if (!share) return undefined;
  const base = listingType === 'For Sale' ? 'the price' : 'the advance';
  return `${formatShare(share)} of ${'months' in share ? 'rent' : base}`;
}

/** "GH₵2,400 (10% of the advance)", or as much of that as is known. */
export function describeFee(name: FeeName, listing: ListingSummary): string | undefined {
  const amount = listing.terms[name];
  const basis = basisOf(name, listing);
  if (amount === null) return basis;
  return basis ? `${formatMoney(amount)} (${basis})` : formatMoney(amount);
}

function feeFact(label: string, name: FeeName, listing: ListingSummary): Fact {
  const amount = listing.terms[name];
  const basis = basisOf(name, listing);
  if (!basis) return { label, value: stated(amount) };
  return amount === null
    ? { label, value: basis }
    : { label: `${label} (${basis})`, value: formatMoney(amount) };
}

function advanceLabel({ pricePeriod, terms }: ListingSummary) {
  if (pricePeriod === 'term') return 'Advance (the whole term)';
  return terms.advanceMonths ? `Advance (${formatDuration(terms.advanceMonths)})` : 'Advance';
}

/** The cash to move in, item by item. */
export const moveInFacts = (listing: ListingSummary): Fact[] => [
  { label: advanceLabel(listing), value: stated(listing.terms.advance) },
  feeFact('Deposit', 'deposit', listing),
  feeFact('Commission', 'commission', listing),
  { label: 'Viewing fee', value: stated(listing.terms.viewingFee) },
  {
    label: 'Service charge in advance',
    value: Boolean(listing.terms.serviceCharge) && stated(listing.terms.serviceChargeDue),
  },
  { label: 'Total', value: cashToMoveInOf(listing) ?? 'Not stated', strong: true },
];

/** The terms that a listing's page and Compare show when they are stated. */
export const statedTerms: Record<string, (listing: ListingSummary) => string | undefined> = {
  VAT: ({ terms: { vatIncluded } }) =>
    vatIncluded === null ? undefined : vatIncluded ? 'Included' : 'Not included',
  'Offered by': ({ terms: { isFromOwner } }) =>
    isFromOwner === null ? undefined : isFromOwner ? 'The owner' : 'An agent',
  'Service charge': ({ terms: { serviceCharge: charge, serviceChargeDue } }) =>
    charge === null
      ? undefined
      : `${formatMoney(charge)} a month${serviceChargeDue ? ', paid in advance' : ''}`,
};
