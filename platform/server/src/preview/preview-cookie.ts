import type { ReleaseName } from '@efie/release';
import type { Context } from 'hono';
import { deleteCookie, getSignedCookie, setSignedCookie } from 'hono/cookie';
import { cookieOptions } from '../cookie-options';
import type { SiteOptions } from '../site-options';

const cookieName = 'efie-preview';
const lifeInSeconds = 60 * 60;

/** Every server of a site has the same backend, so each can check what another signed. */
const secretOf = ({ backend }: SiteOptions) => `${cookieName} ${backend.secretKey}`;

export function startPreview(site: SiteOptions, context: Context, { app, release }: ReleaseName) {
  const value = [app, release, Date.now() + lifeInSeconds * 1000].join('/');
  const options = { ...cookieOptions(site), maxAge: lifeInSeconds };
  return setSignedCookie(context, cookieName, value, secretOf(site), options);
}

export function endPreview(site: SiteOptions, context: Context) {
  deleteCookie(context, cookieName, cookieOptions(site));
}

export async function previewedName(
  site: SiteOptions,
  context: Context,
): Promise<ReleaseName | undefined> {
  const value = await getSignedCookie(context, secretOf(site), cookieName);
  const [app, release, expiry] = value ? value.split('/') : [];
  return app && release && Number(expiry) > Date.now() ? { app, release } : undefined;
}
