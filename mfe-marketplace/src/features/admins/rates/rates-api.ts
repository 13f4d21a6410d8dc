import type { Tables } from '@efie/supabase/types';
import { adminApi, adminRead, adminWrite } from '../admin-api';

export type Rate = Tables<'exchange_rates'>;

export const { useAdminRatesQuery, useSaveRateMutation, useRemoveRateMutation } =
  adminApi.injectEndpoints({
    endpoints: (build) => ({
      adminRates: build.query<Rate[], undefined>({
        query: () => (supabase) => supabase.from('exchange_rates').select(),
        ...adminRead,
      }),
      saveRate: build.mutation<null, Rate>({
        query: (rate) => (supabase) => supabase.from('exchange_rates').upsert(rate),
        ...adminWrite,
      }),
      removeRate: build.mutation<unknown, Rate['currency']>({
        // Asking for the row makes an error of a delete that the access rules skipped.
        query: (currency) => (supabase) =>
          supabase.from('exchange_rates').delete().eq('currency', currency).select().single(),
        ...adminWrite,
      }),
    }),
  });
