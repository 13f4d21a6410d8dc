import type { Context } from 'hono';
import type { LiveSite } from './live/live-site';
import { retrySoon } from './retry-soon';
import { withinDeadline } from './within-deadline';

const longestWaitMilliseconds = 500;

function storeHealth({ currentLive }: LiveSite) {
  const answer = currentLive().then(
    ({ live, isFresh }) => ({ revision: live.revision, store: isFresh ? 'ok' : 'unreachable' }),
    () => ({ store: 'unreachable' }),
  );
  return withinDeadline(answer, longestWaitMilliseconds).catch(() => ({ store: 'slow' }));
}

/** Only its own fault takes a server away. Its fellows share an outage, and some pages still work. */
export async function serveHealth(site: LiveSite, context: Context) {
  const [store, database] = await Promise.all([storeHealth(site), site.askDatabase()]);
  const parts = { ...store, database };
  return site.hasReadStore() && database !== 'reopening'
    ? context.json({ status: 'ok', ...parts })
    : context.json({ status: 'unavailable', ...parts }, 503, retrySoon);
}
