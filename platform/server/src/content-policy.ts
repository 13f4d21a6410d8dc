import type { SiteConfig } from '@efie/contract/core';
import { integrityOf } from '@efie/release';

/** The origin of a Leaflet address template, whose `{s}` stands for any subdomain. */
function tileOrigin(template: string): string {
  const placeholder = 'any-subdomain';
  return new URL(template.replace('{s}', placeholder)).origin.replace(placeholder, '*');
}

/** Only configuration admits an outside origin, and nothing admits inline or evaluated script. */
export function contentPolicy(
  { supabaseUrl, mapTiles, videoOrigins, chat }: SiteConfig,
  ...inlineStyles: (string | undefined)[]
): string {
  const self = "'self'";
  const supabase = new URL(supabaseUrl).origin;
  const tiles = mapTiles ? [tileOrigin(mapTiles.url)] : [];
  const widget = chat?.origins ?? [];
  const frames = [...videoOrigins, ...widget];
  const hashes = inlineStyles.flatMap((styles) => (styles ? `'${integrityOf(styles)}'` : []));
  const withSocket = (origin: string) => [origin, origin.replace(/^http/, 'ws')];

  const directives = {
    'default-src': [self, ...widget],
    'script-src': [self, ...widget],
    'style-src': [self, ...widget, ...hashes],
    'img-src': [self, 'data:', 'blob:', supabase, ...tiles, ...widget],
    'font-src': [self, 'data:', ...widget],
    'connect-src': [self, ...[supabase, ...widget].flatMap(withSocket)],
    'media-src': [self, ...frames],
    'frame-src': frames.length > 0 ? frames : ["'none'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': [self],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
