import { supabaseQuery } from '@efie/contract';
import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { createApi } from '@reduxjs/toolkit/query/react';
import { useDispatch } from 'react-redux';

export const api = createApi({
  baseQuery: supabaseQuery,
  // Whatever shows listings provides this, and whatever changes one invalidates it.
  tagTypes: ['Listings'],
  endpoints: () => ({}),
});

export const useApiDispatch = useDispatch.withTypes<ThunkDispatch<never, unknown, UnknownAction>>();
