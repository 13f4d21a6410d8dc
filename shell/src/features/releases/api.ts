import { createWithStore, supabaseQuery } from '@efie/contract';
import { createApi } from '@reduxjs/toolkit/query/react';

/** The console has a store of its own, as a remote would, so that no other page pays for it. */
export const api = createApi({
  reducerPath: 'releases',
  baseQuery: supabaseQuery,
  tagTypes: ['Releases', 'Teams'],
  refetchOnMountOrArgChange: true,
  endpoints: () => ({}),
});

export const withStore = createWithStore({ api });
