import { shellApp, type Descriptor } from '@efie/contract/core';
import type { LiveApp, ReleaseStore } from '@efie/release';
import type { Log } from '../site-options';
import type { DescriptorOf } from './descriptor-reader';

export interface ServedApp {
  current: Descriptor;
  canary?: { descriptor: Descriptor; percent: number };
  disabled: boolean;
}

/** All that a page needs from the store. */
export interface Live {
  revision: number;
  shell: ServedApp;
  remotes: ServedApp[];
}

export async function readLive(
  store: ReleaseStore,
  descriptorOf: DescriptorOf,
  log: Log,
): Promise<Live> {
  async function describe(app: string, release: string) {
    const descriptor = await descriptorOf({ app, release });
    if (!descriptor) log(`The descriptor of ${app}/${release} is missing or damaged.`);
    return descriptor;
  }

  async function served([app, live]: [string, LiveApp]): Promise<ServedApp[]> {
    const current = await describe(app, live.current);
    const descriptor = live.canary && (await describe(app, live.canary.release));
    const canary = descriptor && live.canary && { descriptor, percent: live.canary.percent };
    return current ? [{ current, canary: canary ?? undefined, disabled: live.disabled }] : [];
  }

  const { revision, apps } = await store.readLive();
  const all = (await Promise.all(Object.entries(apps).map(served))).flat();
  const shell = all.find(({ current }) => current.app === shellApp);
  if (!shell) throw new Error('No release of the shell is live.');
  return { revision, shell, remotes: all.filter((app) => app !== shell) };
}

/** Every release that some visitor is being given. */
export const releasesOf = ({ shell, remotes }: Live) =>
  [shell, ...remotes]
    .filter(({ disabled }) => !disabled)
    .flatMap(({ current, canary }) => (canary ? [current, canary.descriptor] : [current]));
