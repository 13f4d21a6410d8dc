/* eslint-disable @typescript-eslint/no-unused-vars -- A merged interface repeats every parameter. */
import type { SupabaseCall } from './supabase-query';

// RTK Query lets an endpoint claim any result. This holds the claim to what its call gives.
declare module '@reduxjs/toolkit/query' {
  interface QueryExtraOptions<
    TagTypes,
    ResultType,
    QueryArg,
    BaseQuery,
    ReducerPath,
    RawResultType,
  > {
    query?: (argument: QueryArg) => SupabaseCall<ResultType>;
  }
  interface MutationExtraOptions<
    TagTypes,
    ResultType,
    QueryArg,
    BaseQuery,
    ReducerPath,
    RawResultType,
  > {
    query?: (argument: QueryArg) => SupabaseCall<ResultType>;
  }
}
