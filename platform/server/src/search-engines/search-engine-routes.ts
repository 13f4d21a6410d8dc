import { isPublicRoute } from '@efie/contract/core';
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { callAsVisitor } from '../call-as-visitor';
import type { LiveSite } from '../live/live-site';
import { registryFor } from '../live/registry-for';
import { pathOf } from './addresses';
import { sitemapIndex, urlSet } from './sitemap-xml';

const deadlineMilliseconds = 10_000;
const forAnHour = { 'Cache-Control': 'public, max-age=3600' };

// The protocol's limits, for an index and for one sitemap.
export const sitemapPage = z.object({
  pageCount: z.number().int().min(0).max(50_000),
  entries: z
    .array(
      z.object({ parameters: z.record(z.string(), z.string()), modified: z.string().nullish() }),
    )
    .max(50_000),
});

/** `robots.txt` and the sitemap, made of what the live descriptors declare. */
export function searchEngineRoutes(site: LiveSite) {
  const addressOf = (path: string) => new URL(path, site.config.siteUrl).href;
  const xml = (context: Context, text: string) =>
    context.body(text, 200, { 'Content-Type': 'application/xml; charset=utf-8', ...forAnHour });

  async function publicRoutes() {
    const { shell, remotes } = registryFor((await site.currentLive()).live);
    return [shell, ...remotes].flatMap(({ routes }) => routes).filter(isPublicRoute);
  }

  const feeds = async () =>
    (await publicRoutes()).flatMap((route) =>
      route.sitemap ? [{ route, name: route.sitemap.function }] : [],
    );

  // A failure answers 503, on which a search engine keeps the sitemap that it has.
  const readPage = async (name: string, page: number) =>
    sitemapPage.parse(
      await callAsVisitor(site, name, { page: String(page) }, { deadlineMilliseconds }),
    );

  async function pagesOfFeed({ name }: { name: string }) {
    const { pageCount } = await readPage(name, 0);
    return Array.from({ length: pageCount }, (_, index) => `/sitemap-${name}-${index + 1}.xml`);
  }

  // All at the root, because a sitemap may list only the addresses below its own.
  return new Hono()
    .get('/robots.txt', (context) => {
      // Private pages are not named: a crawler must be let in to read their "noindex".
      const rules = ['User-agent: *', 'Disallow: /auth/', `Sitemap: ${addressOf('/sitemap.xml')}`];
      return context.text(`${rules.join('\n')}\n`, 200, forAnHour);
    })
    .get('/sitemap.xml', async (context) => {
      const fed = await Promise.all((await feeds()).map(pagesOfFeed));
      return xml(context, sitemapIndex(['/sitemap-pages.xml', ...fed.flat()].map(addressOf)));
    })
    .get('/sitemap-pages.xml', async (context) => {
      const fixed = (await publicRoutes()).filter(({ path }) => !/[:*]/.test(path));
      return xml(context, urlSet(fixed.map(({ path }) => ({ address: addressOf(path) }))));
    })
    .get('/:file{sitemap-\\w+-[1-9]\\d?\\d?\\d?\\d?\\.xml}', async (context) => {
      const [, wanted, page] = context.req.param('file').split(/[-.]/);
      const feed = (await feeds()).find(({ name }) => name === wanted);
      const entries = feed ? (await readPage(feed.name, Number(page))).entries : [];
      if (!feed || entries.length === 0) return context.notFound();

      const listed = entries.map(({ parameters, modified }) => ({
        address: addressOf(pathOf(feed.route, parameters)),
        modified,
      }));
      return xml(context, urlSet(listed));
    });
}
