interface SitemapEntry {
  address: string;
  modified?: string | null;
}

const declaration = '<?xml version="1.0" encoding="UTF-8"?>';
const namespace = 'http://www.sitemaps.org/schemas/sitemap/0.9';

const escape = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const element = (name: string, text: string) => `<${name}>${escape(text)}</${name}>`;

const document = (root: string, children: string[]) =>
  [declaration, `<${root} xmlns="${namespace}">`, ...children, `</${root}>`, ''].join('\n');

export const sitemapIndex = (addresses: string[]) =>
  document(
    'sitemapindex',
    addresses.map((address) => `<sitemap>${element('loc', address)}</sitemap>`),
  );

export const urlSet = (entries: SitemapEntry[]) =>
  document(
    'urlset',
    entries.map(
      ({ address, modified }) =>
        `<url>${element('loc', address)}${modified ? element('lastmod', modified) : ''}</url>`,
    ),
  );
