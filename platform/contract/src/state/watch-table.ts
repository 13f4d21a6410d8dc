import type { Supabase } from '../host';
import type { LiveSource } from './keep-live';
import { openChannel } from './open-channel';

const watches = new Map<string, { listeners: Set<() => void>; close: () => void }>();

/** All who watch the same rows, in whichever app, share a channel. The last to stop closes it. */
export function watchTable(
  supabase: Supabase,
  userId: string,
  source: LiveSource,
  listener: () => void,
) {
  const key = JSON.stringify([userId, source.table, source.filter]);
  const listeners = watches.get(key)?.listeners ?? new Set();
  const close =
    watches.get(key)?.close ??
    openChannel(supabase, source, () => listeners.forEach((each) => each()));
  watches.set(key, { listeners, close });
  listeners.add(listener);

  return () => {
    if (!listeners.delete(listener) || listeners.size > 0) return;
    watches.delete(key);
    close();
  };
}
