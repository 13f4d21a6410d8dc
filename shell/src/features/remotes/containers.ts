import type { Descriptor } from '@efie/contract/core';
import type { ComponentType } from 'react';
import { shared } from './shared-modules';

/** What a remote's entry leaves in a global of its own name. */
interface Container {
  init: (shareScope: object) => unknown;
  get: (module: string) => Promise<() => { default?: ComponentType }>;
}

let shareScope: object;

/** Offers each shared module at the version that the shell's descriptor states for its package. */
export function shareModules({ provides }: Descriptor) {
  const offers = Object.entries(shared).map(([name, module]) => {
    const [, version = ''] =
      Object.entries(provides).find(([each]) => `${name}/`.startsWith(`${each}/`)) ?? [];
    return [
      name,
      { [version]: { version, from: 'shell', loaded: true, get: () => () => module } },
    ] as const;
  });
  shareScope = Object.fromEntries(offers);
}

/** Stored releases can be rolled back to, and the earliest do not start without this. */
export async function provideRuntime() {
  const runtime = await import(
    /* webpackChunkName: "federation" */ '@module-federation/runtime-core'
  );
  Object.assign(window, { _FEDERATION_RUNTIME_CORE: runtime });
}

const started = new WeakSet<Container>();

/** Gives the function that runs an exposed module. Its container's file must have been loaded. */
export async function exposed({ container: name }: Descriptor, module: string) {
  const container = Reflect.get(window, name) as Container;
  if (!started.has(container)) await container.init(shareScope);
  started.add(container);
  return container.get(module);
}
