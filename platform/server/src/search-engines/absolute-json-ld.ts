import type { SiteConfig } from '@efie/contract/core';

/** The database knows no origin, so it gives each `url` and `image` as a path on the site. */
export function absoluteJsonLd(value: unknown, config: SiteConfig, key = ''): unknown {
  if (Array.isArray(value)) return value.map((each) => absoluteJsonLd(each, config, key));
  if (value && typeof value === 'object') {
    return Object.fromEntries(
      Object.entries(value).map(([name, each]) => [name, absoluteJsonLd(each, config, name)]),
    );
  }
  const base = ['url', 'image'].includes(key) && config.siteUrl;
  const isPath = base && typeof value === 'string' && URL.canParse(value, base);
  return isPath ? new URL(value, base).href : value;
}
