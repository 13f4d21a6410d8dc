import type { ReleaseName } from '@efie/release';
import type { Context } from 'hono';
import { deleteCookie, getCookie, getSignedCookie, setSignedCookie } from 'hono/cookie';
import { cookieOptions } from '../cookie-options';
import { serviceOf } from '../service-of';
import type { SiteOptions } from '../site-options';
import { withinDeadline } from '../within-deadline';

const cookieName = 'efie-preview';
export const hasPreviewCookie = (context: Context) => getCookie(context, cookieName) !== undefined;

const lifeInSeconds = 60 * 60;
const deadlineMilliseconds = 1500;

/** Every server of a site has the same backend, so each can check what another signed. */
const secretOf = ({ backend }: SiteOptions) => `${cookieName} ${backend.secretKey}`;

export function startPreview(
  site: SiteOptions,
  context: Context,
  { app, release }: ReleaseName,
  login: string,
) {
  const value = [app, release, Date.now() + lifeInSeconds * 1000, login].join('/');
  const options = { ...cookieOptions(site), maxAge: lifeInSeconds };
  return setSignedCookie(context, cookieName, value, secretOf(site), options);
}

export function endPreview(site: SiteOptions, context: Context) {
  deleteCookie(context, cookieName, cookieOptions(site));
}

/** Asks the database each time, so that a preview ends with its login or with the right. */
export async function previewedName(
  site: SiteOptions,
  context: Context,
): Promise<ReleaseName | undefined> {
  const value = await getSignedCookie(context, secretOf(site), cookieName);
  const [app, release, expiry, login] = value ? value.split('/') : [];
  if (!app || !release || !login || Number(expiry) <= Date.now()) return undefined;

  const answer = serviceOf(site)('login_may_release', { login_id: login, app_name: app });
  const may = await withinDeadline(answer, deadlineMilliseconds).catch(() => false);
  return may === true ? { app, release } : undefined;
}
