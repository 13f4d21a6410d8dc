import type { SiteOptions } from '@efie/server';
import type { Settings } from './settings';

export function siteConfig(settings: Settings, port: number): SiteOptions['config'] {
  const { HOST: host, EFIE_MAP_TILES: tiles, EFIE_CHAT_SCRIPT: chat } = settings;
  const isLocalhost = ['127.0.0.1', '::1', '0.0.0.0', '::'].includes(host);
  const hostname = isLocalhost ? 'localhost' : host.includes(':') ? `[${host}]` : host;

  return {
    siteName: settings.EFIE_SITE_NAME,
    siteUrl: settings.SITE_URL ?? new URL(`http://${hostname}:${port}`).origin,
    phone: settings.EFIE_PHONE,
    email: settings.EFIE_EMAIL,
    address: settings.EFIE_ADDRESS,
    mapTiles: tiles === 'off' ? null : { url: tiles, attribution: settings.EFIE_MAP_ATTRIBUTION },
    videoOrigins: settings.EFIE_VIDEO_ORIGINS,
    chat: chat && { script: chat.href, origins: [chat.origin, ...settings.EFIE_CHAT_ORIGINS] },
    googleSignIn: settings.EFIE_GOOGLE_CLIENT_ID !== undefined,
  };
}
