import type { Boot, Descriptor } from '@efie/contract/core';
import { asServed } from '../release-files';

/** Of a release's migrations the browser uses only the last, to tell one schema from the next. */
const brief = (app: Descriptor) => ({
  ...asServed(app),
  usesExports: undefined,
  providesExports: undefined,
  migrations: app.migrations.toSorted().slice(-1),
});

export const forBrowser = ({ registry, ...boot }: Boot): Boot => ({
  ...boot,
  registry: { ...registry, shell: brief(registry.shell), remotes: registry.remotes.map(brief) },
});
