import type { Context } from 'hono';
import { contentPolicy } from '../content-policy';
import { publicConfig } from '../public-config';
import type { SiteOptions } from '../site-options';
import { fetchFirstData } from './first-data';
import { matchRedirect, matchRoute } from './match-route';
import { renderDocument } from './render-document';

/** HTML in place of a missing script or picture would hide the real fault behind a parse error. */
function asksForFile({ req }: Context): boolean {
  return (
    /^\/(releases\/|_)|\.[a-z][a-z0-9]*$/i.test(req.path) ||
    /^(script|style|image|font|worker)$/.test(req.header('sec-fetch-dest') ?? '')
  );
}

export async function servePage(options: SiteOptions, context: Context) {
  if (asksForFile(context)) return context.notFound();

  const url = new URL(context.req.url);
  const registry = await options.readRegistry();
  const redirect = matchRedirect(registry, url.pathname);
  if (redirect) return context.redirect(redirect + url.search);

  const match = matchRoute(registry, url.pathname);
  const firstData = match ? await fetchFirstData(options, match, url.searchParams) : null;
  const config = publicConfig(options, context.req.raw);
  const exists = match && firstData?.result.found !== false;

  context.header('Content-Security-Policy', contentPolicy(config));
  return context.html(renderDocument({ config, registry, firstData }, match), exists ? 200 : 404);
}
