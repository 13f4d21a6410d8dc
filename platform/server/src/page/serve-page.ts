import { unavailableTitle } from '@efie/contract/core';
import type { Context } from 'hono';
import { contentPolicy } from '../content-policy';
import type { LiveSite } from '../live/live-site';
import { publicConfig } from '../public-config';
import { retrySoon } from '../retry-soon';
import { canonicalPathOf, isForSearchEngines } from '../search-engines/addresses';
import { fetchFirstData } from './first-data';
import { matchRedirect, matchRoute } from './match-route';
import { openingOf } from './opening';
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

export async function servePage(site: LiveSite, context: Context) {
  if (asksForFile(context)) return context.notFound();

  // Taken before any wait, because it does not notice a visitor who left before it was made.
  const { signal } = context.req.raw;
  const url = new URL(context.req.url);
  const { registry, preview } = await visitorsRegistry(site, context);
  const redirect = matchRedirect(registry, url.pathname);
  if (redirect) return context.redirect(redirect + url.search);

  const config = publicConfig(site, context.req.raw);
  context.header('Content-Security-Policy', contentPolicy(config));
  // The service worker goes by this too.
  if (preview) context.header('Cache-Control', 'no-store');

  const match = matchRoute(registry, url.pathname);
  if (match === 'unavailable') {
    // Unlike a 404, this tells a search engine to keep the page and come back.
    context.header('Retry-After', String(secondsUntilRetry));
    const boot = { config, registry, firstData: null };
    const page = { route: { title: unavailableTitle }, preview, canonicalPath: url.pathname };
    return context.html(renderDocument(boot, page), 503);
  }

  url.searchParams.delete(failedShellParameter);
  const { firstData, isUnavailable } = match
    ? await fetchFirstData(site, match, url.searchParams, signal)
    : { firstData: null };
  const exists = match && firstData?.result.found !== false;
  const isListed = exists && isForSearchEngines(match.route);
  const canonicalPath = isListed ? canonicalPathOf(match, url.searchParams) : undefined;
  const boot = { config, registry, firstData };
  const opening = match && (await openingOf(site, boot, match));
  const page = renderDocument(boot, { ...match, preview, canonicalPath, opening });
  // The same page, which asks for its data itself and offers a retry.
  if (isUnavailable) return context.html(page, 503, retrySoon);
  return context.html(page, exists ? 200 : 404);
}
