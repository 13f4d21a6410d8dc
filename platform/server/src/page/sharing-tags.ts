import { documentTitle, type Boot, type RouteDeclaration } from '@efie/contract/core';
import { html } from 'hono/html';
import { appIcons } from '../install/install-routes';
import { absoluteJsonLd } from '../search-engines/absolute-json-ld';
import { linkPreview, linkPreviewPath } from '../stored-files/addresses';
import { jsonForHtml } from './json-for-html';

type Route = Pick<RouteDeclaration, 'title' | 'description'>;

/** A picture that a page function names, unless it names none or nonsense. */
const pictureAddress = (address?: string | null) =>
  address && URL.canParse(address, 'http://localhost') ? address : undefined;

/** What the page function says of the page, or else its route. */
function summaryOf({ firstData }: Boot, route?: Route) {
  const page = firstData?.result;
  return {
    title: page?.title ?? route?.title ?? 'Page Not Found',
    description: page?.description || route?.description,
    image: pictureAddress(page?.image),
  };
}

/** With its size and type stated, a picture shows the first time that a link is shared. */
function pictureTags({ config, registry }: Boot, image?: string) {
  const tags = (address: string, facts: Record<string, string | number | undefined> = {}) => [
    html`<meta property="og:image" content="${new URL(address, config.siteUrl).href}" />`,
    ...Object.entries(facts).map(
      ([name, value]) => html`<meta property="og:image:${name}" content="${value}" />`,
    ),
  ];
  const preview = linkPreviewPath(image);
  if (preview) return tags(preview, linkPreview);
  if (image) return tags(image);

  const icon = appIcons(registry.shell, config).at(-1);
  const [width, height] = icon?.sizes.split('x') ?? [];
  return icon ? tags(icon.src, { width, height, type: 'image/png' }) : [];
}

/** What a search engine or WhatsApp reads. A page with no canonical path is not to be listed. */
export function sharingTags(boot: Boot, route?: Route, canonicalPath?: string) {
  const { config, firstData } = boot;
  const { title, description, image } = summaryOf(boot, route);
  const address = canonicalPath && new URL(canonicalPath, config.siteUrl).href;
  const jsonLd = firstData?.result.jsonLd;

  // The server asked as a visitor, and the browser may yet find the page for its owner.
  const tabTitle = firstData?.result.found === false && route ? route.title : title;

  return [
    html`<title>${documentTitle(tabTitle, config)}</title>`,
    address
      ? html`<link rel="canonical" href="${address}" /><meta
            property="og:url"
            content="${address}"
          />`
      : html`<meta name="robots" content="noindex" />`,
    html`<meta property="og:type" content="website" />`,
    html`<meta property="og:title" content="${title}" />`,
    html`<meta property="og:site_name" content="${config.siteName}" />`,
    description && html`<meta name="description" content="${description}" />`,
    description && html`<meta property="og:description" content="${description}" />`,
    ...pictureTags(boot, image),
    html`<meta name="twitter:card" content="${image ? 'summary_large_image' : 'summary'}" />`,
    Boolean(jsonLd) &&
      html`<script type="application/ld+json">
        ${jsonForHtml(absoluteJsonLd(jsonLd, config))}
      </script>`,
  ];
}

/** The same for a browser that runs no script, when the page could not be rendered. */
export function withoutScript(boot: Boot, route?: Route) {
  const { siteName, phone } = boot.config;
  const { title, description, image } = summaryOf(boot, route);
  return html`<noscript>
    <h1>${title}</h1>
    ${image && html`<img src="${image}" alt="" width="320" />`}
    ${description && html`<p>${description}</p>`}
    <p>${siteName} needs JavaScript to show more. Switch it on, or call ${phone}.</p>
  </noscript>`;
}
