import { offlineRoute, type Boot } from '@efie/contract/core';
import { bootIn, frameCache } from '../features/offline/worker-terms';

/** The settings and releases of the frame. Without a frame the worker keeps nothing. */
export async function keptBoot(): Promise<Boot | undefined> {
  const frame = await caches.match(offlineRoute, { cacheName: frameCache });
  return frame && bootIn(await frame.text());
}

export const appsOf = ({ registry }: Boot) => [registry.shell, ...registry.remotes];
