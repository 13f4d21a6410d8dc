import type { SiteConfig, Supabase } from '@efie/contract';
import { sessionKey } from '@efie/contract/core';
import { createClient } from '@supabase/supabase-js';
import { connection } from '../offline/connection';
import { sessionStore } from '../offline/offline-client';
import { leavePreview } from '../preview/leave-preview';
import { afterRequests, loginFetch } from './login-fetch';
import { forgetSession } from './stored-session';

const checkMilliseconds = 60_000;

interface Listeners {
  isSignedIn: () => boolean;
  /** The login was ended elsewhere. `from` is the page on which that stopped a write. */
  onEnded: (from?: string) => void;
  report: (error: unknown) => void;
}

export function createSupabase(
  { supabaseUrl, supabaseKey }: SiteConfig,
  { isSignedIn, onEnded, report }: Listeners,
) {
  let latestToken: string | undefined;
  let leftToken: string | undefined;
  const fetch = loginFetch({
    visitorsKey: supabaseKey,
    isSignedIn,
    leftToken: () => leftToken,
    onEnded: giveUp,
  });
  const supabase: Supabase = createClient(supabaseUrl, supabaseKey, {
    // The implicit flow, because a mailed link must work in a browser that did not ask for it.
    auth: {
      flowType: 'implicit',
      storage: sessionStore(),
      storageKey: sessionKey,
      detectSessionInUrl: false,
    },
    global: { fetch },
  });
  const { auth } = supabase;

  /** With no session left the client asks the server nothing, and tells every tab. */
  async function leaveUnasked() {
    forgetSession();
    await auth.signOut({ scope: 'local' });
  }

  let endedToken: string | undefined;
  async function giveUp(token: string, wasWrite: boolean) {
    const { session } = (await auth.getSession()).data;
    // A newer login may have taken its place, and requests are refused several at a time.
    if (token !== session?.access_token || token === endedToken) return;
    endedToken = token;
    const from = wasWrite && isSignedIn() ? location.href.slice(location.origin.length) : undefined;
    await leaveUnasked();
    onEnded(from);
  }

  /** Leaves every tab signed out, even when the server cannot be told. */
  const signOut = () =>
    afterRequests(async () => {
      const { error } = await auth.signOut({ scope: 'local' });
      if (!error) return;
      report(error);
      await leaveUnasked();
    });

  // A page left open would otherwise go on showing what is private.
  setInterval(() => {
    const isInUse = !document.hidden && navigator.onLine && connection.current() === 'online';
    if (!isInUse || !isSignedIn()) return;
    void supabase.rpc('require_open_login', undefined, { get: true }).then();
  }, checkMilliseconds);
  auth.onAuthStateChange((event, session) => {
    latestToken = session?.access_token ?? latestToken;
    if (event !== 'SIGNED_OUT') return;
    leftToken = latestToken;
    void leavePreview();
  });

  return { supabase, signOut };
}
