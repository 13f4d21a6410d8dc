import { supabaseQuery } from '@efie/contract';
import { createApi } from '@reduxjs/toolkit/query/react';

export const api = createApi({
  baseQuery: supabaseQuery,
  // Whatever shows listings provides this, and whatever changes one invalidates it.
  tagTypes: ['Listings'],
  endpoints: () => ({}),
});
