import type { SiteConfig, Supabase } from '@efie/contract';
import type { Session } from '@supabase/supabase-js';
import type { ShellStore } from '../../store';
import { userFound } from './auth-slice';
import { readUser } from './read-user';
import { takeLinkedSession } from './linked-session';
import { forgetStoredUser, hasStoredSession } from './stored-session';

/** Owns the one Supabase client, and keeps the store's user in step with its session. */
export function createAuth(
  store: ShellStore,
  config: SiteConfig,
  report: (error: unknown) => void,
) {
  let client: Promise<Supabase> | undefined;
  let latestLookup = 0;

  const linkedSession = takeLinkedSession();
  // Most visitors have no session to look up, and need not wait for the client to say so.
  if (!linkedSession && !hasStoredSession()) store.dispatch(userFound(null));

  async function follow(supabase: Supabase, session: Session | null) {
    const lookup = ++latestLookup;
    const user = session && (await readUser(supabase, session, store.getState().auth.user));
    // A slow answer must not sign back in someone who has left since.
    if (lookup === latestLookup) store.dispatch(userFound(user));
  }

  async function connect(): Promise<Supabase> {
    const { createSupabase } = await import(/* webpackChunkName: "supabase" */ './supabase-client');
    const supabase = createSupabase(config);
    if (linkedSession) await supabase.auth.setSession(linkedSession);
    // Not awaited: the client holds its lock until this callback returns.
    supabase.auth.onAuthStateChange((_event, session) => void follow(supabase, session));
    return supabase;
  }

  function supabase(): Promise<Supabase> {
    return (client ??= connect().catch((error: unknown) => {
      client = undefined;
      store.dispatch(userFound(null));
      throw error;
    }));
  }

  return {
    supabase,
    start: () => supabase().catch(report),

    refresh: async () => {
      const connected = await supabase();
      await follow(connected, (await connected.auth.getSession()).data.session);
    },

    /** Leaves this browser signed out even when the server cannot be told. */
    signOut: async () => {
      const { error } = await (await supabase()).auth.signOut({ scope: 'local' });
      if (error) report(error);
      forgetStoredUser();
      latestLookup++;
      store.dispatch(userFound(null));
    },
  };
}
