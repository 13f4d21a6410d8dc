import { filesFor, releaseUrl, type Descriptor } from '@efie/contract/core';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ComponentType } from 'react';
import { loadFile } from './load-file';

const components = new Map<string, ComponentType>();

const lookUpOnly = { loadFactory: false, from: 'runtime' } as const;

const idOf = ({ container }: Descriptor, module: string) => container + module.slice(1);

export function loadedComponent(descriptor: Descriptor, module: string) {
  return components.get(idOf(descriptor, module));
}

/**
 * The shell fetches the container and the module's chunks itself, all at once, and the federation
 * runtime finds them in place. Left to the runtime they would take a round trip each, and a failure
 * would be remembered for the life of the tab.
 */
export async function loadComponent(
  descriptor: Descriptor,
  module: string,
): Promise<ComponentType> {
  await Promise.all(filesFor(descriptor, module).map((file) => loadFile(descriptor, file)));

  const id = idOf(descriptor, module);
  registerRemotes([
    { name: descriptor.container, entry: releaseUrl(descriptor, descriptor.entry[0]) },
  ]);
  const evaluate = await loadRemote<() => { default?: ComponentType }>(id, lookUpOnly);
  // Starting the container and running the module would together freeze a slow phone.
  await new Promise((resolve) => setTimeout(resolve));
  const component = evaluate?.().default;
  if (!component) throw new Error(`${module} has no default export.`);

  components.set(id, component);
  return component;
}
