import { shellApp, type Descriptor, type Registry } from '@efie/contract/core';
import { readDescriptor, type ReleaseName, type ReleaseStore } from '@efie/release';

/** Reads what is live on every call, so that a release shows on the next page load. */
export function registryReader(store: ReleaseStore, log: (message: string) => void) {
  // A release never changes, so its descriptor is read once.
  const descriptors = new Map<string, Descriptor>();

  async function descriptorOf(name: ReleaseName): Promise<Descriptor[]> {
    const key = `${name.app}/${name.release}`;
    const descriptor =
      descriptors.get(key) ?? (await readDescriptor(store, name).catch(() => undefined));
    if (!descriptor) {
      log(`The descriptor of ${key} is missing or damaged, so that app is left out.`);
      return [];
    }
    descriptors.set(key, descriptor);
    return [descriptor];
  }

  return async function readRegistry(): Promise<Registry> {
    const { revision, apps } = await store.readLive();
    const names = Object.entries(apps).map(([app, { current }]) => ({ app, release: current }));
    const live = (await Promise.all(names.map(descriptorOf))).flat();

    const shell = live.find(({ app }) => app === shellApp);
    if (!shell) throw new Error('No release of the shell is live.');
    return { revision, shell, remotes: live.filter((descriptor) => descriptor !== shell) };
  };
}
