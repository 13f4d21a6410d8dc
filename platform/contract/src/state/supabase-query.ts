import type { Answers, Database } from '@efie/supabase/types';
import type { BaseQueryFn } from '@reduxjs/toolkit/query/react';
import { encodeArguments, type PageArguments } from '../core';
import type { Host, Supabase } from '../host';
import type {} from './endpoint-results.types';

export interface QueryError {
  message: string;
  /** A SQLSTATE, or the code of an Auth error. Empty when the server was not reached. */
  code: string;
}

/** What an endpoint's `query` returns: one call on the Supabase client. */
export type SupabaseCall<Result = unknown> = (
  supabase: Supabase,
  signal: AbortSignal,
) => PromiseLike<{
  /** An endpoint that gives null has no use for it. */
  data?: [Result] extends [null] ? unknown : Result | null;
  error: { message: string; code?: string } | null;
}>;

const unreachable: QueryError = {
  message: 'The server could not be reached. Check your connection.',
  code: '',
};

const loggedOut: QueryError = { message: 'Please log in again.', code: 'PT401' };

/** The base query of every app's RTK Query API. */
export const supabaseQuery: BaseQueryFn<SupabaseCall, unknown, QueryError> = async (call, api) => {
  const host = api.extra as Host;
  const asker = host.auth.current();
  const supabase = await host.supabase().catch(host.reportError);
  if (!supabase) return { error: unreachable };

  const isRead = api.type === 'query';
  if (isRead && asker.user && asker.user.id !== host.auth.current().user?.id) {
    return { error: loggedOut };
  }

  let { data, error } = await call(supabase, api.signal);
  // The page opened with a login that has ended, and its reader is a visitor after all.
  if (isRead && asker.status === 'loading' && error?.code === loggedOut.code) {
    ({ data, error } = await call(supabase, api.signal));
  }
  if (!error) return { data: data ?? null };
  return { error: error.code ? { message: error.message, code: error.code } : unreachable };
};

type Functions = Database['public']['Functions'];
type ArgumentsOf<Name extends keyof Functions> = [Functions[Name]['Args']] extends [never]
  ? undefined
  : Functions[Name]['Args'];
type AnswerOf<Name extends keyof Functions> = Functions[Name]['Returns'] extends undefined
  ? null
  : Functions[Name]['Returns'];

/** The `query` of an endpoint that is one database function, and takes its types from it. */
export function rpc<Name extends keyof Functions>(name: Name, options?: { get: true }) {
  return (values: ArgumentsOf<Name>): SupabaseCall<AnswerOf<Name>> =>
    (supabase, signal) =>
      supabase.rpc(name, values as never, options).abortSignal(signal) as never;
}

/** The `query` of an endpoint that calls a page function the way the server does. */
export function pageQuery<Name extends keyof Answers & keyof Functions>(name: Name) {
  return (values: PageArguments) => rpc(name, { get: true })(encodeArguments(values) as never);
}
