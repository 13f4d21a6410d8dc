import type { RealtimeChannel } from '@supabase/supabase-js';
import type { Supabase } from '../host';
import type { LiveSource } from './keep-live';

const reopenMilliseconds = 5000;
let opened = 0;

/** Calls back on each change, and on each (re)connection, since changes before it were missed. */
export function openChannel(supabase: Supabase, source: LiveSource, onChange: () => void) {
  let channel: RealtimeChannel;
  let timer: number | undefined;
  let wanted = true;

  function open() {
    // A name is never reused: the client would hand back the old channel while that is leaving.
    channel = supabase
      .channel(`${source.table}-${++opened}`)
      .on('postgres_changes', { event: '*', schema: 'public', ...source }, onChange)
      // Hosted Supabase starts to follow the database a moment after the join, and then says so.
      .on('system', {}, ({ status }: { status?: string }) => status === 'ok' && onChange())
      .subscribe((status: string) => {
        if (status === 'SUBSCRIBED') onChange();
        // The client rejoins after an error, but not after the server closes an expired login.
        if (status === 'CLOSED' && wanted) timer = window.setTimeout(open, reopenMilliseconds);
      });
  }

  open();
  return () => {
    wanted = false;
    window.clearTimeout(timer);
    void supabase.removeChannel(channel);
  };
}
