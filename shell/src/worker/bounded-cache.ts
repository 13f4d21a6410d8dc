import { CacheExpiration } from 'workbox-expiration';
import { readOnly } from './read-only';

const maxAgeSeconds = 14 * 24 * 60 * 60;

/** A cache that drops what was seen longest ago, and anything not seen for two weeks. */
export function boundedCache(cacheName: string, maxEntries: number) {
  const matchOptions = { ignoreVary: true };
  const expiration = new CacheExpiration(cacheName, { maxEntries, maxAgeSeconds, matchOptions });
  const open = () => caches.open(cacheName);

  async function ifFresh(key: string, response?: Response) {
    return response && !(await expiration.isURLExpired(key)) ? response : undefined;
  }

  return {
    /** The options of a strategy that reads this cache. */
    reading: {
      cacheName,
      matchOptions,
      plugins: [
        readOnly,
        {
          cachedResponseWillBeUsed: (found: { request: Request; cachedResponse?: Response }) =>
            ifFresh(found.request.url, found.cachedResponse),
        },
      ],
    },
    get: async (key: string) => ifFresh(key, await (await open()).match(key, matchOptions)),
    all: async () => (await open()).matchAll(),
    seen: (key: string) => expiration.updateTimestamp(key),

    async put(key: string, response: Response) {
      // First, so that nothing is ever stored without a date to expire by.
      await expiration.updateTimestamp(key);
      await (await open()).put(key, response);
      await expiration.expireEntries();
    },
    remove: async (key: string) => (await open()).delete(key),
    clear: () => Promise.all([caches.delete(cacheName), expiration.delete()]),
  };
}
