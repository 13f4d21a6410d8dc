import { isPublicRoute, type Boot, type Descriptor } from '@efie/contract/core';
import type { LiveSite } from '../live/live-site';
import type { MatchedRoute } from '../page/match-route';
import { pageStyles } from './page-styles';
import { renderPage } from './render-page';

interface Visit {
  address: string;
  boot: Boot;
  live: Descriptor[];
  match?: MatchedRoute;
}

/** As much of a page as can be rendered, with its styles. Without it, the browser draws everything. */
export async function siteMarkup(site: LiveSite, { match, ...visit }: Visit) {
  const { registry, firstData } = visit.boot;
  if (!site.renderer) return undefined;

  const hasPage = match && isPublicRoute(match.route) && (firstData ?? !match.route.data);
  try {
    const markup = await renderPage(site.renderer, {
      ...visit,
      page: hasPage ? { descriptor: match.descriptor, module: match.route.module } : undefined,
      onFault: ({ descriptor: { app, release }, module = 'its layout' }, { message }) =>
        site.log(`${app} ${release} did not render ${module}, because ${message}`),
    });
    return markup && { ...markup, styles: await pageStyles(site.readText, registry.shell, markup) };
  } catch (error) {
    site.log(`A page's markup or styles could not be used: ${String(error)}`);
    return undefined;
  }
}

export type SiteMarkup = NonNullable<Awaited<ReturnType<typeof siteMarkup>>>;
