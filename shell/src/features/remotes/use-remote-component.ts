import { filesFor, type Descriptor, type Registry } from '@efie/contract/core';
import { startTransition, useEffect, useState, type ComponentType } from 'react';
import { useShell } from '../../shell-context';
import { reportError } from '../reports/report-error';
import { report } from '../reports/report';
import { abandonUnfinished } from './load-file';
import { loadComponent, takeDeadline } from './load-module';
import type { StandIn } from './load-stand-in';

export type Fault = 'slow' | 'not-loaded' | 'crashed';

interface Progress {
  Component?: ComponentType;
  /** Set when the component is another release's. */
  standIn?: StandIn;
  fault?: Fault;
}

function findStandIn(registry: Registry, failed: Descriptor, module: string) {
  return import(/* webpackChunkName: "stand-in" */ './load-stand-in')
    .then(({ loadStandIn }) => loadStandIn(registry, failed, module))
    .catch(() => undefined);
}

/**
 * Loads an exposed module once `ready` resolves, or else another release's. After the deadline it
 * says so and tries that too, but keeps waiting, because on a weak signal the first request is still
 * the one most likely to finish. Whichever arrives first stays.
 */
export function useRemoteComponent(descriptor: Descriptor, module: string, ready?: Promise<void>) {
  const { registry, loadedComponent } = useShell();
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useState<Progress>(() => ({
    Component: loadedComponent(descriptor, module),
  }));

  useEffect(() => {
    let isSettled = false;
    let standIn: Promise<void> | undefined;

    function update(next?: Progress) {
      if (isSettled || !next) return;
      isSettled = Boolean(next.Component);
      // In slices, so that a slow phone answers a tap while it draws a whole page.
      startTransition(() => setProgress((shown) => (shown.Component ? shown : next)));
    }
    const fallBack = () => (standIn ??= findStandIn(registry, descriptor, module).then(update));

    async function load() {
      await ready;
      report('load', descriptor);
      const timer = window.setTimeout(
        () => {
          if (isSettled) return;
          update({ fault: 'slow' });
          if (!standIn) report('slow', descriptor);
          void fallBack();
        },
        takeDeadline(descriptor, module),
      );
      try {
        update({ Component: await loadComponent(descriptor, module) });
      } catch (error) {
        reportError(descriptor, error, 'not-loaded');
        if (!isSettled) await fallBack();
        update({ fault: 'not-loaded' });
      } finally {
        window.clearTimeout(timer);
      }
    }
    void load();
    return () => void (isSettled = true);
  }, [registry, descriptor, module, ready, attempt]);

  function retry() {
    abandonUnfinished(descriptor, filesFor(descriptor, module));
    setProgress({});
    setAttempt(attempt + 1);
  }

  return { ...progress, retry, retried: attempt > 0 };
}
