import { fallbackPath, releaseApiPath } from '@efie/contract/core';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { compressText } from './compress-text';
import { paystackIn } from './gateways';
import { serveHealth } from './health';
import { inboxRoutes } from './inbox/inbox-routes';
import { installRoutes } from './install/install-routes';
import { fallbackRoutes } from './live/fallback-routes';
import { liveSite } from './live/live-site';
import { registryFor } from './live/registry-for';
import { logRequests } from './logs/log-requests';
import { unsubscribeRoutes } from './mail/unsubscribe-routes';
import { metricsRoutes } from './metrics';
import { servePage } from './page/serve-page';
import { sharePages } from './page/share-pages';
import { webhookRoutes } from './payments/webhook-routes';
import { previewRoutes } from './preview/preview-routes';
import { publicConfig } from './public-config';
import { releaseApi } from './release-api/release-api';
import { asServed, releaseFiles } from './release-files';
import { reportRoutes } from './reports/report-routes';
import { retrySoon } from './retry-soon';
import { searchEngineRoutes } from './search-engines/search-engine-routes';
import { securityHeaders } from './security-headers';
import { serviceOf } from './service-of';
import { siteFileRoutes } from './site-files/site-files';
import type { SiteOptions } from './site-options';
import { storedFileRoutes } from './stored-files/stored-file-routes';
import { visitorAddress } from './visitor-address';

/** The site server. Any other can take its place, and it knows no route or table of any remote. */
export function createSite(options: SiteOptions) {
  const { backend, inbox, gateways, log } = options;
  const paystack = paystackIn(gateways);
  const served = liveSite(options);
  const addressOf = visitorAddress(options.trustedProxies);
  const site = new Hono<{ Bindings: Partial<HttpBindings> }>();

  if (options.requestLog) site.use(logRequests(options.requestLog));
  site.use(securityHeaders(options.config.siteUrl));
  site.use(compressText);
  if (options.metricsToken) site.route('/', metricsRoutes(options, options.metricsToken));
  // Ahead of the backend, whose Storage has the same addresses and keeps these files private.
  site.route('/', storedFileRoutes(options));
  site.use(async (context, next) => {
    if (!backend.handles(context.req.path)) return next();
    return backend.fetch(context.req.raw, addressOf(context));
  });
  site.use(async (context, next) => {
    context.header('Cache-Control', 'private, no-cache');
    await next();
  });

  site.get('/healthz', (context) => serveHealth(served, context));
  site.get('/config.json', async (context) =>
    context.json(publicConfig(options, context.req.raw, await served.choices())),
  );
  site.get('/registry.json', async (context) => {
    const { live } = await served.currentLive();
    const { shell, remotes, ...rest } = served.adjustRegistry(registryFor(live));
    return context.json({ ...rest, shell: asServed(shell), remotes: remotes.map(asServed) });
  });
  // Every page names its icon. A browser asks for this one when it shows a picture or JSON.
  site.get('/favicon.ico', (context) => context.body(null, 204));
  site.route('/releases', releaseFiles(served));
  site.route(fallbackPath, fallbackRoutes(served));
  site.route('/', previewRoutes(options));
  site.route('/', reportRoutes(served));
  site.route('/', siteFileRoutes());
  site.route('/', installRoutes(served));
  site.route('/', searchEngineRoutes(served));
  site.route(releaseApiPath, releaseApi(options));
  if (inbox) site.route('/', inboxRoutes(inbox, 'mail'));
  if (gateways?.sms?.inbox) site.route('/', inboxRoutes(gateways.sms.inbox, 'sms'));
  if (paystack) site.route('/', webhookRoutes(paystack.secretKey, serviceOf(options)));
  site.route('/', unsubscribeRoutes(serviceOf(options)));
  // Compressed first, so that a shared copy is compressed once.
  site.get('*', sharePages(), compressText, (context) => servePage(served, context));

  // A form that needs script was sent before it had any. This leaves its page, and its text, as is.
  site.post('*', async (context, next) =>
    context.req.header('accept')?.startsWith('text/html') ? context.body(null, 204) : next(),
  );

  site.notFound((context) => context.text('Not found', 404));
  site.onError((error, context) => {
    if (error instanceof HTTPException) return error.getResponse();
    log(`${context.req.method} ${context.req.path} failed: ${error.stack}`);
    return context.text('The site could not answer. Please try again.', 503, retrySoon);
  });
  return site;
}
