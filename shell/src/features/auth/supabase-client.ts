import type { SiteConfig, Supabase } from '@efie/contract';
import { createClient } from '@supabase/supabase-js';
import { fetchOrGiveUp, sessionStore } from '../offline/offline-client';
import { sessionKey } from './stored-session';

export function createSupabase({ supabaseUrl, supabaseKey }: SiteConfig): Supabase {
  return createClient(supabaseUrl, supabaseKey, {
    // The implicit flow, because a mailed link must work in a browser that did not ask for it.
    auth: {
      flowType: 'implicit',
      storage: sessionStore(),
      storageKey: sessionKey,
      detectSessionInUrl: false,
    },
    global: { fetch: fetchOrGiveUp },
  });
}
