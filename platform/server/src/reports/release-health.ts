import type { ReleaseHealth } from '@efie/contract/core';
import type { ServiceCall } from '../mail/service-calls';

/** Loads and errors of each release that has any, of one app or of all. The caller checks rights. */
export async function readReleaseHealth(call: ServiceCall, app?: string) {
  return (await call('release_health', { app_name: app })) as ReleaseHealth[];
}
