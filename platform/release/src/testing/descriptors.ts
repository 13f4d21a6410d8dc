import type { Descriptor } from '@efie/contract/core';
import { sampleBuild } from '.';

let count = 0;

/** A release of an app with an id of its own, for tests of the gate's rules. */
export const described = (app: string, fields: Partial<Descriptor> = {}) =>
  sampleBuild({ app, release: `r${(count += 1)}`, ...fields }).descriptor;

export const routesAt = (...paths: string[]) => ({
  routes: paths.map((path) => ({ path, title: path, module: './page' })),
  modules: { './page': [] },
});

export const widgetIn = (slot: string, id = 'estimate') => ({
  widgets: [{ slot, id, label: 'Estimate', module: './widget', order: 1, reservedHeight: 0 }],
  modules: { './widget': [] },
});
