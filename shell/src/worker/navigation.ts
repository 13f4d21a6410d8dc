import { offlineRoute } from '@efie/contract/core';
import type { RouteHandlerCallbackOptions } from 'workbox-core';
import { NetworkFirst, NetworkOnly } from 'workbox-strategies';
import { appShellCache } from '../features/offline/worker-terms';
import { keyedBy, readOnly } from './read-only';

const usualPatienceSeconds = 8;
const silenceLastsMilliseconds = 10_000;
let appShellUsedAt = -Infinity;

/** A network that has just kept a page waiting is not given as long again for the page's data. */
export const patienceSeconds = () =>
  Date.now() - appShellUsedAt < silenceLastsMilliseconds ? 1 : usualPatienceSeconds;

const networkOrAppShell = new NetworkFirst({
  cacheName: appShellCache,
  networkTimeoutSeconds: usualPatienceSeconds,
  plugins: [
    readOnly,
    keyedBy(() => offlineRoute),
    {
      cachedResponseWillBeUsed({ cachedResponse }) {
        if (cachedResponse) appShellUsedAt = Date.now();
        return Promise.resolve(cachedResponse);
      },
    },
  ],
});

// Not left to the browser, which would send the request again after the preload, and a mailed
// link works only once.
const network = new NetworkOnly();

/** The backend's addresses, the server's own, and files. */
const notOfTheShell = /^\/(\w+\/v\d+\/|_)|\.\w+$/;

export const openPage = (options: RouteHandlerCallbackOptions) =>
  (notOfTheShell.test(options.url.pathname) ? network : networkOrAppShell).handle(options);
