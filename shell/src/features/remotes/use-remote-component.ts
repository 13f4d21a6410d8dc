import { filesFor, type Descriptor } from '@efie/contract/core';
import { useEffect, useState, type ComponentType } from 'react';
import { reportError } from '../host/report-error';
import { abandonUnfinished } from './load-file';
import { loadComponent, loadedComponent } from './load-module';

const deadlineMilliseconds = 5000;

export type Fault = 'slow' | 'not-loaded' | 'crashed';

interface Progress {
  Component?: ComponentType;
  fault?: Fault;
}

/**
 * Loads an exposed module once `ready` resolves. After the deadline it says so but keeps waiting,
 * because on a weak signal the first request is still the one most likely to finish.
 */
export function useRemoteComponent(descriptor: Descriptor, module: string, ready?: Promise<void>) {
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useState<Progress>(() => ({
    Component: loadedComponent(descriptor, module),
  }));

  useEffect(() => {
    let timer: number | undefined;
    let update: ((next: Progress) => void) | undefined = setProgress;

    async function load() {
      await ready;
      timer = window.setTimeout(() => update?.({ fault: 'slow' }), deadlineMilliseconds);
      try {
        const Component = await loadComponent(descriptor, module);
        update?.({ Component });
      } catch (error) {
        reportError(descriptor, error);
        update?.({ fault: 'not-loaded' });
      } finally {
        window.clearTimeout(timer);
      }
    }
    void load();
    return () => (update = undefined);
  }, [descriptor, module, ready, attempt]);

  function retry() {
    abandonUnfinished(descriptor, filesFor(descriptor, module));
    setProgress({});
    setAttempt(attempt + 1);
  }

  return { ...progress, retry, retried: attempt > 0 };
}
