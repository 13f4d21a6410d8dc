import { shellApp } from '@efie/contract/core';
import { appName, releaseId } from '@efie/release';
import { Hono } from 'hono';
import { z } from 'zod';
import { previewedName } from '../preview/preview-cookie';
import { findFallback } from './fallback';
import type { LiveSite } from './live-site';

const mixSchema = z
  .array(
    z
      .string()
      .transform((text) => text.split('/'))
      .pipe(z.tuple([appName, releaseId])),
  )
  .max(100)
  .transform((pairs) => pairs.map(([app, release]) => ({ app, release })));

/** `/<app>?mix=<app>/<release>&mix=…` gives the descriptor that may stand in for the app, or null. */
export function fallbackRoutes(site: LiveSite) {
  return new Hono().get('/:app', async (context) => {
    const mix = mixSchema.safeParse(context.req.queries('mix')).data ?? [];
    const failed = mix.find(({ app }) => app === context.req.param('app'));
    if (!failed || !mix.some(({ app }) => app === shellApp)) {
      return context.json({ message: 'Name the tab’s release of this app and of the shell.' }, 400);
    }
    // Whoever previews a release must see that it is broken.
    if ((await previewedName(site, context))?.app === failed.app) return context.json(null);
    return context.json((await findFallback(site, failed, mix)) ?? null);
  });
}
