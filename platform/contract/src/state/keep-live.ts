import type { Database } from '@efie/supabase/types';
import type { User } from '../core';
import type { Host } from '../host';

export interface LiveSource {
  table: keyof Database['public']['Tables'];
  /** A Realtime filter, such as `user_id=eq.${user.id}`. With one, deletes are not heard. */
  filter?: string;
}

/** The part of RTK Query's cache lifecycle that is needed, whatever the endpoint is. */
export interface CacheLifecycle {
  extra: unknown;
  dispatch: (action: never) => unknown;
  getCacheEntry: () => { endpointName?: string; isLoading: boolean };
  cacheEntryRemoved: Promise<void>;
}

export interface LiveQuery<Argument> {
  api: { endpoints: object };
  sources: (user: User, argument: Argument) => LiveSource[];
}

/** An endpoint's `onCacheEntryAdded`, which refetches it for a signed-in user when a source changes. */
export function keepLive<Argument>(
  api: LiveQuery<Argument>['api'],
  sources: LiveQuery<Argument>['sources'],
) {
  return (argument: Argument, lifecycle: CacheLifecycle): Promise<void> =>
    // Every visitor downloads this file with the shell, so the work itself loads on first use.
    import(/* webpackChunkName: "live" */ './follow-query')
      .then(({ followQuery }) => followQuery({ api, sources }, argument, lifecycle))
      .catch((lifecycle.extra as Host).reportError);
}
