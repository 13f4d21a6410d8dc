import type { SiteConfig } from '@efie/contract/core';

/** The origin of a Leaflet address template, whose `{s}` stands for any subdomain. */
function tileOrigin(template: string): string {
  const placeholder = 'any-subdomain';
  return new URL(template.replace('{s}', placeholder)).origin.replace(placeholder, '*');
}

/** Only configuration admits an outside origin, and nothing admits inline or evaluated script. */
export function contentPolicy({ supabaseUrl, mapTiles, videoOrigins }: SiteConfig): string {
  const self = "'self'";
  const supabase = new URL(supabaseUrl).origin;
  const tiles = mapTiles ? [tileOrigin(mapTiles.url)] : [];

  const directives = {
    'default-src': [self],
    'script-src': [self],
    'style-src': [self],
    'img-src': [self, 'data:', 'blob:', supabase, ...tiles],
    'connect-src': [self, supabase, supabase.replace(/^http/, 'ws')],
    'media-src': [self, supabase, ...videoOrigins],
    'frame-src': videoOrigins.length > 0 ? videoOrigins : ["'none'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': [self],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
