import type { WorkboxPlugin } from 'workbox-core';

/** No strategy stores what passes through it. What is kept is chosen, and shown to be public, first. */
export const readOnly: WorkboxPlugin = { cacheWillUpdate: () => Promise.resolve(null) };

export const keyedBy = (keyOf: (request: Request) => string): WorkboxPlugin => ({
  cacheKeyWillBeUsed: ({ request }) => Promise.resolve(keyOf(request)),
});
