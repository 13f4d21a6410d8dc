import type { Tables } from '@efie/supabase/types';
import { api } from '../api';

/** In the order that they are listed, each with the amount that it is a share of. */
export const feeKinds = [
  { kind: 'stamp_duty', label: 'Stamp duty', base: 'price' },
  { kind: 'mortgage_deed', label: 'Mortgage deed', base: 'loan' },
  { kind: 'processing', label: 'Processing fee', base: 'loan' },
  { kind: 'legal', label: 'Legal fees', base: 'price' },
] as const;

export type FeeBand = Tables<'mortgage_fees'>;

/** Of a kind's bands, the highest that the amount exceeds. */
export function bandFor(bands: readonly FeeBand[], kind: FeeBand['kind'], amount: number) {
  return bands
    .filter((band) => band.kind === kind && amount > band.applies_above)
    .sort((one, other) => other.applies_above - one.applies_above)
    .at(0);
}

/** A stored percentage has three decimals. Counted in those, half a pesewa rounds as in SQL. */
export function shareOf(pesewas: number, percent: number) {
  return Math.round((pesewas * Math.round(percent * 1000)) / 100_000);
}

export const { useMortgageFeesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    mortgageFees: build.query<FeeBand[], undefined>({
      query: () => (supabase) => supabase.from('mortgage_fees').select().order('applies_above'),
      providesTags: ['Fees'],
    }),
  }),
});
