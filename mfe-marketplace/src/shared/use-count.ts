import { useHost, type Host } from '@efie/contract';
import { useCallback } from 'react';

export type Interest = 'shown' | 'opened' | 'calls' | 'whatsapps';

const pauseMilliseconds = 2000;

/** Held in memory only, so each counts once until the page is loaded again. */
const counted = new Set<string>();
const waiting: [Interest, number][] = [];

async function report({ auth, config, supabase }: Host) {
  const some = waiting.splice(0).slice(0, 200);
  if (some.length === 0 || !navigator.onLine) return;
  const body: Partial<Record<Interest, number[]>> = {};
  for (const [interest, id] of some) (body[interest] ??= []).push(id);

  // The database leaves out a lister's own visits, so it must know who this is.
  const login =
    auth.current().status === 'signed-out'
      ? null
      : (await (await supabase()).auth.getSession()).data.session;
  // Not through supabase-js, whose requests end with the page.
  await fetch(`${config.supabaseUrl}/rest/v1/rpc/count_interest`, {
    method: 'POST',
    keepalive: true,
    credentials: 'omit',
    headers: {
      apikey: config.supabaseKey,
      'content-type': 'application/json',
      ...(login && { authorization: `Bearer ${login.access_token}` }),
    },
    body: JSON.stringify(body),
  });
}

/** Counts interest in a listing for its lister. Nothing waits for it, and a failure costs one count. */
export function useCount() {
  const host = useHost();
  return useCallback(
    (interest: Interest, id: number) => {
      if (counted.has(interest + id)) return;
      counted.add(interest + id);
      if (waiting.push([interest, id]) > 1) return;

      const send = () => void report(host).catch(() => undefined);
      setTimeout(send, pauseMilliseconds);
      document.addEventListener('visibilitychange', send, { once: true });
    },
    [host],
  );
}
