import { workerPath } from '@efie/contract/core';
import type { Shell } from '../../create-shell';
import { isKeptTab } from './connection';
import { versionOf, type TabMessage } from './worker-terms';

/** Installs the service worker, and tells it what this tab has shown, which is all that it keeps. */
export async function startWorker(shell: Shell) {
  const { ready } = navigator.serviceWorker;
  // Messages wait in order for the worker, so that an early logout is not missed.
  const tell = (message: TabMessage) =>
    void ready.then(({ active }) => active?.postMessage(message));

  if (!isKeptTab) tell({ type: 'opened', version: versionOf(shell), firstData: shell.firstData });

  // With what was loaded before the worker was there, so that a first visit counts too.
  new PerformanceObserver((list) => {
    tell({ type: 'loaded', addresses: [...new Set(list.getEntries().map(({ name }) => name))] });
  }).observe({ type: 'resource', buffered: true });

  // The copies are public, but on a shared phone they would show what someone was looking for.
  let user = shell.store.getState().auth.user;
  shell.store.subscribe(() => {
    const previous = user;
    user = shell.store.getState().auth.user;
    if (previous && previous.id !== user?.id) tell({ type: 'logged-out' });
  });

  // A kept tab has a worker, and no network to ask for one.
  if (!isKeptTab) await navigator.serviceWorker.register(workerPath);
}
