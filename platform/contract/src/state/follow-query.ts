import type { User } from '../core';
import type { Host } from '../host';
import type { CacheLifecycle, LiveQuery } from './keep-live';
import { watchTable } from './watch-table';

/** Changes that come together, as the rows of one transaction do, cause one refetch. */
const gatherMilliseconds = 150;

type Endpoints = Record<string, { initiate: (argument: unknown, options: object) => never }>;

function knownUser({ auth }: Host) {
  return new Promise<User | null>((resolve) => {
    const stop = auth.subscribe(check);
    function check() {
      if (auth.current().status === 'loading') return;
      stop();
      resolve(auth.current().user);
    }
    check();
  });
}

/** Refetches a cache entry on every change for as long as it exists. A change of user removes it. */
export async function followQuery<Argument>(
  { api, sources }: LiveQuery<Argument>,
  argument: Argument,
  { extra, dispatch, getCacheEntry, cacheEntryRemoved }: CacheLifecycle,
) {
  const host = extra as Host;
  const [supabase, user] = await Promise.all([host.supabase(), knownUser(host)]);
  if (!user) return;
  let timer: number | undefined;

  function refetch() {
    timer = undefined;
    const { endpointName = '', isLoading } = getCacheEntry();
    // A request under way may have been answered before the change, and would swallow this one.
    if (isLoading) return refetchSoon();
    const endpoint = (api.endpoints as Endpoints)[endpointName];
    if (endpoint) dispatch(endpoint.initiate(argument, { subscribe: false, forceRefetch: true }));
  }

  function refetchSoon() {
    timer ??= window.setTimeout(refetch, gatherMilliseconds);
  }

  // A phone suspends a hidden tab, and its socket takes a while to notice what it has missed.
  const catchUp = () => document.hidden || refetchSoon();
  window.addEventListener('online', refetchSoon);
  document.addEventListener('visibilitychange', catchUp);
  const stops = sources(user, argument).map((source) =>
    watchTable(supabase, user.id, source, refetchSoon),
  );

  await cacheEntryRemoved;
  stops.forEach((stop) => stop());
  window.removeEventListener('online', refetchSoon);
  document.removeEventListener('visibilitychange', catchUp);
  window.clearTimeout(timer);
}
