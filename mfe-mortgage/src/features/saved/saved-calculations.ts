import { rpc } from '@efie/contract';
import { api } from '../../api';
import type { MortgageInputs } from '../../shared/loan/calculate';

export interface SavedCalculation {
  id: number;
  savedAt: string;
  inputs: MortgageInputs;
  city: string;
}

const alreadySaved = '23505';

export const {
  useSavedCalculationPageQuery,
  useSaveCalculationMutation,
  useDeleteCalculationMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    savedCalculationPage: build.query({
      query: rpc('saved_calculation_page', { get: true }),
      providesTags: ['SavedCalculations'],
    }),
    saveCalculation: build.mutation<null, Pick<SavedCalculation, 'inputs' | 'city'>>({
      query:
        ({ inputs, city }) =>
        async (supabase) => {
          const { error } = await supabase.from('saved_calculations').insert({
            property_value: inputs.amount,
            down_payment: inputs.downPayment,
            interest_rate: inputs.rate,
            loan_term: inputs.term,
            property_tax: inputs.propertyTax,
            home_insurance: inputs.homeInsurance,
            city,
          });
          return { error: error?.code === alreadySaved ? null : error };
        },
      invalidatesTags: ['SavedCalculations'],
    }),
    deleteCalculation: build.mutation<null, number>({
      query: (id) => (supabase) => supabase.from('saved_calculations').delete().eq('id', id),
      invalidatesTags: ['SavedCalculations'],
    }),
  }),
});
