import { clientsClaim } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import type { TabMessage } from '../features/offline/worker-terms';
import { answerCall, answers, isCall, keepAnonymousAnswer, keepFirstData } from './answers';
import { isSiteFile, keepFiles, keptFileFirst } from './files';
import { renewAppShell } from './app-shell';
import { openPage } from './navigation';
import { answerPicture, isPicture, keepPictures, pictures } from './pictures';
import { forgetShares, isShare, keepShare } from './shares';
import { inTurn } from './turns';

declare const self: ServiceWorkerGlobalScope;

// No worker waits for tabs to close, so a rollback replaces this one at the next page load.
void self.skipWaiting();
clientsClaim();

self.addEventListener('activate', (event) => {
  // The page is requested while the worker wakes up. Safari before 15.4 cannot.
  if ('navigationPreload' in self.registration) {
    event.waitUntil(self.registration.navigationPreload.enable());
  }
});

registerRoute(({ request }) => request.mode === 'navigate', openPage);
registerRoute(isShare, keepShare, 'POST');
registerRoute(({ url, sameOrigin }) => sameOrigin && isSiteFile(url), keptFileFirst);
registerRoute(
  ({ url, request }) => request.destination === 'image' && isPicture(url),
  answerPicture,
);
registerRoute(({ url }) => isCall(url), answerCall);

async function handleMessage(message: TabMessage) {
  switch (message.type) {
    case 'opened':
      await renewAppShell(message.version);
      return keepFirstData(message.firstData);
    case 'loaded': {
      const urls = message.addresses.map((address) => new URL(address));
      await keepFiles(urls);
      await Promise.allSettled(urls.filter(isCall).map(keepAnonymousAnswer));
      return keepPictures(urls.filter(isPicture));
    }
    case 'logged-out':
      return Promise.all([answers.clear(), pictures.clear(), forgetShares()]);
  }
}

self.addEventListener('message', (event) => {
  event.waitUntil(inTurn(() => handleMessage(event.data as TabMessage)));
});
