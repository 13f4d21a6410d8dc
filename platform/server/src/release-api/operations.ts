import { appName, liveAppOf, ReleaseError, releaseId, type Releases } from '@efie/release';
import { z } from 'zod';
import { appsMeant, operation, type Operation } from './caller';
import { consoleView } from './console-view';
import { publishUpload } from './publish-upload';
import { holdsRight } from './releaser';

const count = z.number().int().nonnegative();
const anyApp = z.object({ app: appName.optional() });
const oneApp = z.object({ app: appName, seen: count.optional() });
const oneRelease = oneApp.extend({ release: releaseId, confirm: z.boolean().optional() });

/** Two people who both see a bad release and both press Roll back mean one rollback, not two. */
function change<Values extends z.infer<typeof oneApp>>(
  schema: z.ZodType<Values>,
  run: (releases: Releases, values: Values) => Promise<object>,
) {
  return operation(schema, async (values, { site, releases }) => {
    const { app, seen } = values;
    if (
      seen !== undefined &&
      seen !== (liveAppOf(await site.store.readLive(), app)?.changedIn ?? 0)
    ) {
      throw new ReleaseError(
        `Nothing was done, because ${app} has changed since you looked. See what is live now.`,
        'conflict',
      );
    }
    return run(releases, values);
  });
}

const list = operation(
  anyApp.extend({ check: z.boolean().optional(), health: z.boolean().optional() }),
  async (options, { releases, releaser }) => {
    const { revision, apps } = await releases.list(options);
    return { revision, apps: apps.filter(({ app }) => holdsRight(releaser, app)) };
  },
);

const history = operation(
  anyApp.extend({ limit: z.number().default(20), before: count.optional() }),
  async (options, caller) => {
    const pages = await Promise.all(
      appsMeant(caller, options.app).map((app) => caller.releases.history({ ...options, app })),
    );
    const entries = pages.flat().sort((first, second) => second.revision - first.revision);
    // The next page starts before a revision, so this one must hold the whole of its last.
    const last = entries[options.limit - 1]?.revision ?? 0;
    return entries.filter(({ revision }) => revision >= last);
  },
);

const prune = operation(
  anyApp.extend({
    keep: count.optional(),
    days: z.number().nonnegative().optional(),
    dryRun: z.boolean().optional(),
  }),
  async (options, caller) => {
    const [app, ...others] = appsMeant(caller, options.app);
    if (others.length > 0) throw new ReleaseError('Name the app to prune.');
    return caller.releases.prune({ ...options, app });
  },
);

const canary = oneRelease.extend({ percent: z.number() });

export const operations = new Map<string, Operation>(
  Object.entries({
    publish: publishUpload,
    list,
    check: change(oneRelease, (releases, { app, release }) => releases.check({ app, release })),
    promote: change(oneRelease, (releases, { app, release, confirm }) =>
      releases.promote({ app, release }, { confirm }),
    ),
    canary: change(canary, (releases, { app, release, percent, confirm }) =>
      releases.canary({ app, release }, percent, { confirm }),
    ),
    'end-canary': change(oneApp, (releases, { app }) => releases.endCanary(app)),
    rollback: change(
      oneApp.extend({ release: releaseId.optional() }),
      (releases, { app, release }) => releases.rollback(app, release),
    ),
    disable: change(oneApp, (releases, { app }) => releases.disable(app)),
    enable: change(oneApp, (releases, { app }) => releases.enable(app)),
    history,
    prune,
    console: operation(anyApp, ({ app }, caller) => consoleView(caller, app)),
  }),
);
