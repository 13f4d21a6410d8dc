import type { SiteConfig, Supabase } from '@efie/contract';
import type { Session } from '@supabase/supabase-js';
import { nextTask } from '../../next-task';
import type { ShellStore } from '../../store';
import { toastShown } from '../toasts/toasts-slice';
import { userFound } from './auth-slice';
import { takeLapsedSignIn } from './lapsed-sign-in';
import { takeLinkedSession } from './linked-session';
import { setPictureCookie } from './picture-cookie';
import { readUser } from './read-user';
import { forgetPrivateData, storedUserId } from './stored-session';

/** Owns the one Supabase client, and keeps the store's user in step with its session. */
export function createAuth(
  store: ShellStore,
  config: SiteConfig,
  report: (error: unknown) => void,
) {
  let client: ReturnType<typeof connect> | undefined;
  let askToLogIn: (from: string) => void;
  let latestLookup = 0;
  let followedId: string | undefined;
  let storageOwner = storedUserId();

  const linkedSession = takeLinkedSession();
  // Most visitors have no session to look up, and need not wait for the client to say so.
  if (!linkedSession && !storageOwner) store.dispatch(userFound(null));
  if (takeLapsedSignIn()) {
    store.dispatch(toastShown('error', 'Google sign-in took too long. Please try again.'));
  }

  async function follow(supabase: Supabase, session: Session | null, hasLeft = false) {
    // Another tab's news can arrive before its change to the storage does, so the news comes first.
    const owner = hasLeft ? undefined : (session?.user.id ?? storedUserId());
    // However a login ends: here, in another tab, revoked by the server or replaced by a link's.
    if (storageOwner && storageOwner !== owner) forgetPrivateData();
    storageOwner = owner;
    followedId = session?.user.id;

    const lookup = ++latestLookup;
    const known = store.getState().auth.user;
    const user = session && (await readUser(supabase, session, known, config.supabaseUrl));
    // A slow answer must not sign back in someone who has left since.
    if (lookup === latestLookup) store.dispatch(userFound(user));
  }

  async function connect() {
    const { createSupabase } = await import(/* webpackChunkName: "supabase" */ './supabase-client');
    await nextTask();
    const { supabase, signOut } = createSupabase(config, {
      report,
      isSignedIn: () => Boolean(store.getState().auth.user),
      onEnded(from) {
        store.dispatch(toastShown('error', 'Your login has ended. Please log in again.'));
        if (from) askToLogIn(from);
      },
    });
    if (linkedSession) await supabase.auth.setSession(linkedSession);
    supabase.auth.onAuthStateChange((event, session) => {
      setPictureCookie(session);
      // On a phone whose clock is fast every request refreshes, so a lookup would start the next.
      if (event === 'TOKEN_REFRESHED' && session?.user.id === followedId) return;
      // Not awaited: the client holds its lock until this callback returns.
      void follow(supabase, session, event === 'SIGNED_OUT');
    });
    return { supabase, signOut };
  }

  function connected() {
    return (client ??= connect().catch((error: unknown) => {
      client = undefined;
      store.dispatch(userFound(null));
      throw error;
    }));
  }

  const supabase = async () => (await connected()).supabase;

  async function refresh() {
    const current = await supabase();
    await follow(current, (await current.auth.getSession()).data.session);
  }

  // A page that Back brings out of the browser's cache has heard nothing from the other tabs.
  addEventListener('pageshow', ({ persisted }) => persisted && void refresh().catch(report));

  return {
    supabase,
    start: () => supabase().catch(report),
    refresh,
    signOut: async () => (await connected()).signOut(),
    /** A guard sends the reader of a private page to log in. This is for a writer on any page. */
    whenWriteRefused: (listener: typeof askToLogIn) => void (askToLogIn = listener),
  };
}
