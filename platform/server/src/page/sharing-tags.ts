import {
  documentTitle,
  type PageData,
  type RouteDeclaration,
  type SiteConfig,
} from '@efie/contract/core';
import { html } from 'hono/html';
import { jsonForHtml } from './json-for-html';

/** What a search engine or WhatsApp reads without running any script. */
export function sharingTags(
  config: SiteConfig,
  route?: Pick<RouteDeclaration, 'title' | 'description'>,
  page?: PageData,
) {
  const title = page?.title ?? route?.title ?? 'Page Not Found';
  const description = page?.description ?? route?.description;
  const image =
    page?.image &&
    URL.canParse(page.image, config.supabaseUrl) &&
    new URL(page.image, config.supabaseUrl).href;

  return [
    html`<title>${documentTitle(title, config)}</title>`,
    html`<meta property="og:title" content="${title}" />`,
    html`<meta property="og:site_name" content="${config.siteName}" />`,
    description && html`<meta name="description" content="${description}" />`,
    description && html`<meta property="og:description" content="${description}" />`,
    image && html`<meta property="og:image" content="${image}" />`,
    Boolean(page?.jsonLd) &&
      html`<script type="application/ld+json">
        ${jsonForHtml(page?.jsonLd)}
      </script>`,
  ];
}
