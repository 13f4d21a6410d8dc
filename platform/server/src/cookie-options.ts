import type { SiteOptions } from './site-options';

export const cookieOptions = ({ config }: SiteOptions) =>
  ({
    path: '/',
    httpOnly: true,
    sameSite: 'Lax',
    secure: config.siteUrl.startsWith('https:'),
  }) as const;
