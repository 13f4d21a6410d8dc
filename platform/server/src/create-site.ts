import { releaseApiPath } from '@efie/contract/core';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compressText } from './compress-text';
import { inboxRoutes } from './inbox/inbox-routes';
import { servePage } from './page/serve-page';
import { publicConfig } from './public-config';
import { releaseApi } from './release-api/release-api';
import { releaseFiles } from './release-files';
import type { SiteOptions } from './site-options';

/** The site server. It keeps no state, and knows no route, table or function of any remote. */
export function createSite(options: SiteOptions) {
  const { store, readRegistry, backend, inbox, log } = options;
  const site = new Hono<{ Bindings: Partial<HttpBindings> }>();

  site.use(compressText);
  site.use(async (context, next) => {
    if (!backend.handles(context.req.path)) return next();
    return backend.fetch(context.req.raw, context.env.incoming?.socket.remoteAddress);
  });
  site.use(async (context, next) => {
    context.header('Cache-Control', 'private, no-cache');
    context.header('X-Content-Type-Options', 'nosniff');
    context.header('Referrer-Policy', 'strict-origin-when-cross-origin');
    await next();
  });

  site.get('/healthz', async (context) => {
    const { revision } = await readRegistry();
    return context.json({ status: 'ok', revision });
  });
  site.get('/config.json', (context) => context.json(publicConfig(options, context.req.raw)));
  site.get('/registry.json', async (context) => context.json(await readRegistry()));
  site.route('/releases', releaseFiles(store, log));
  site.route(releaseApiPath, releaseApi(options));
  if (inbox) site.route('/', inboxRoutes(inbox));
  site.get('*', (context) => servePage(options, context));

  site.notFound((context) => context.text('Not found', 404));
  site.onError((error, context) => {
    log(`${context.req.method} ${context.req.path} failed: ${error.stack}`);
    return context.text('The site could not answer. Please try again.', 503);
  });
  return site;
}
