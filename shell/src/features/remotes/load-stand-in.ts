import type { Host } from '@efie/contract';
import { fallbackPath, type Descriptor, type Registry } from '@efie/contract/core';
import { reportError } from '../reports/report-error';
import { report } from '../reports/report';
import { admitFiles } from './check-lazy-files';
import { loadComponent } from './load-module';
import { sameModuleIn } from './same-module';

export interface StandIn {
  descriptor: Descriptor;
  hostFrom: (appHost: Host) => Host;
}

const standIns = new Map<string, StandIn>();

/** One for each release, because an app's store lives as long as its host does. */
function standInFor(descriptor: Descriptor): StandIn {
  let host: Host | undefined;
  const standIn = standIns.get(descriptor.container) ?? {
    descriptor,
    hostFrom: (appHost: Host) =>
      (host ??= {
        ...appHost,
        firstData: null,
        reportError: (error) => reportError(descriptor, error),
      }),
  };
  standIns.set(descriptor.container, standIn);
  return standIn;
}

/** The server is asked every time, because a release may have been rolled back a moment ago. */
async function askForFallback({ shell, remotes }: Registry, failed: Descriptor) {
  const mix = [shell, ...remotes].map(({ app, release }) => ['mix', `${app}/${release}`]);
  const response = await fetch(`${fallbackPath}/${failed.app}?${new URLSearchParams(mix)}`);
  return response.ok ? ((await response.json()) as Descriptor | null) : null;
}

/** The same page or widget from the release that the server allows in place of a failed one. */
export async function loadStandIn(registry: Registry, failed: Descriptor, failedModule: string) {
  const descriptor = await askForFallback(registry, failed);
  const module = descriptor && sameModuleIn(descriptor, failed, failedModule);
  if (!descriptor || !module) return undefined;

  admitFiles(descriptor);
  report('load', descriptor);
  try {
    return { Component: await loadComponent(descriptor, module), standIn: standInFor(descriptor) };
  } catch (error) {
    reportError(descriptor, error, 'not-loaded');
    return undefined;
  }
}
