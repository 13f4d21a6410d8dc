import { isPublicRoute, unavailableTitle } from '@efie/contract/core';
import type { Context } from 'hono';
import { themeStyles } from '../appearance/theme';
import { contentPolicy } from '../content-policy';
import type { LiveSite } from '../live/live-site';
import { publicConfig } from '../public-config';
import { siteMarkup } from '../rendering/site-markup';
import { retrySoon } from '../retry-soon';
import { canonicalPathOf } from '../search-engines/addresses';
import { fetchFirstData } from './first-data';
import { matchRedirect, matchRoute } from './match-route';

import { renderDocument } from './render-document';
import { failedShellParameter } from './start-script';
import { visitorsRegistry } from './visitors-registry';

/** HTML in place of a missing script or picture would hide the real fault behind a parse error. */
function asksForFile({ req }: Context): boolean {
  return (
    /^\/(releases\/|_)|\.[a-z][a-z0-9]*$/i.test(req.path) ||
    /^(script|style|image|font|worker)$/.test(req.header('sec-fetch-dest') ?? '')
  );
}

const secondsUntilRetry = 300;
const secondsInSharedCaches = 30;

export async function servePage(site: LiveSite, context: Context) {
  if (asksForFile(context)) return context.notFound();

  // Taken before any wait, because it does not notice a visitor who left before it was made.
  const { signal } = context.req.raw;
  const url = new URL(context.req.url);
  const { registry, preview, live } = await visitorsRegistry(site, context);
  const redirect = matchRedirect(registry, url.pathname);
  if (redirect) return context.redirect(redirect + url.search);

  const isRetry = url.searchParams.has(failedShellParameter);
  if (isRetry) url.searchParams.delete(failedShellParameter);
  const found = matchRoute(registry, url.pathname);
  const match = found === 'unavailable' ? undefined : found;
  const choices = site.choices();
  const { firstData, isUnavailable } = match
    ? await fetchFirstData(site, match, url.searchParams, signal)
    : { firstData: null };

  const config = publicConfig(site, context.req.raw, await choices);
  const boot = { config, registry, firstData };
  // A site that is overloaded must refuse quickly. That page asks for its data itself.
  const markup =
    isUnavailable || signal.aborted
      ? undefined
      : await siteMarkup(site, { address: url.pathname + url.search, boot, live, match });
  context.header(
    'Content-Security-Policy',
    contentPolicy(config, markup?.styles.inline, themeStyles(config)),
  );
  // The service worker goes by this too.
  if (preview) context.header('Cache-Control', 'no-store');

  if (found === 'unavailable') {
    // Unlike a 404, this tells a search engine to keep the page and come back.
    context.header('Retry-After', String(secondsUntilRetry));
    const page = { route: { title: unavailableTitle }, preview, canonicalPath: url.pathname };
    return context.html(renderDocument(boot, { ...page, markup }), 503);
  }

  const exists = match && firstData?.result.found !== false;
  const isListed = exists && isPublicRoute(match.route);
  const canonicalPath = isListed ? canonicalPathOf(match, url.searchParams) : undefined;
  const page = renderDocument(boot, { ...match, preview, canonicalPath, markup });
  if (isUnavailable) return context.html(page, 503, retrySoon);

  // While a canary runs, every answer sets the visitor's cohort.
  const isForAnyone = !preview && !isRetry && !context.res.headers.has('set-cookie');
  if (markup?.renderedModule && isForAnyone) {
    // A login is no cookie here, so members share these copies. A preview is one, and gets past them.
    context.header('Cache-Control', `public, max-age=0, s-maxage=${secondsInSharedCaches}`);
    context.header('Vary', 'Cookie');
  }
  return context.html(page, exists ? 200 : 404);
}
