import { supabaseQuery } from '@efie/contract';
import { createApi } from '@reduxjs/toolkit/query/react';

export const api = createApi({
  baseQuery: supabaseQuery,
  tagTypes: ['Fees', 'Payments', 'RateAlerts', 'SavedCalculations'],
  endpoints: () => ({}),
});
