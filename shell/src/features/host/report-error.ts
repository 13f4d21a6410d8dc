import type { Descriptor } from '@efie/contract/core';

/** Every fault is told with the app and release that it belongs to. */
export function reportError({ app, release }: Descriptor, error: unknown) {
  console.error(`[${app} ${release}]`, error);
}
