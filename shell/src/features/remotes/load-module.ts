import { filesFor, type Descriptor } from '@efie/contract/core';
import type { ComponentType } from 'react';
import { nextTask } from '../../next-task';
import { exposed, provideRuntime } from './containers';
import { loadFile } from './load-file';

const deadlineMilliseconds = 5000;

const components = new Map<string, ComponentType>();

/** What hydration has waited for in vain, with the milliseconds that are left of its deadline. */
const missed = new Map<string, number>();

const idOf = ({ container }: Descriptor, module: string) => container + module.slice(1);

export function loadedComponent(descriptor: Descriptor, module: string) {
  const id = idOf(descriptor, module);
  return missed.has(id) ? undefined : components.get(id);
}

/**
 * The shell fetches the container and the module's chunks itself, all at once, and the container
 * finds them in place. Left to that, they would take a round trip each.
 */
export async function loadFiles(descriptor: Descriptor, module: string) {
  if (!descriptor.isStandalone) await provideRuntime();
  await Promise.all(filesFor(descriptor, module).map((file) => loadFile(descriptor, file)));
}

export async function loadComponent(
  descriptor: Descriptor,
  module: string,
): Promise<ComponentType> {
  await loadFiles(descriptor, module);

  const id = idOf(descriptor, module);
  const evaluate = await exposed(descriptor, module);
  await nextTask();
  const component = evaluate().default;
  if (!component) throw new Error(`${module} has no default export.`);

  components.set(id, component);
  return component;
}

/** Waits for the code that rendered a mount. If that fails, the mount keeps its markup and tries again. */
export async function preloadComponent(descriptor: Descriptor, module: string, mount: Element) {
  const timeLeft = await Promise.race([
    loadComponent(descriptor, module).then(
      () => undefined,
      () => deadlineMilliseconds,
    ),
    new Promise<number>((resolve) => setTimeout(resolve, deadlineMilliseconds, 0)),
  ]);
  if (timeLeft === undefined) return;
  missed.set(idOf(descriptor, module), timeLeft);
  mount.setAttribute('data-waiting', '');
}

/** For a load that starts now. */
export function takeDeadline(descriptor: Descriptor, module: string) {
  const timeLeft = missed.get(idOf(descriptor, module));
  missed.delete(idOf(descriptor, module));
  return timeLeft ?? deadlineMilliseconds;
}
