import { endPreviewPath, previewPath, sameSitePath, type Descriptor } from '@efie/contract/core';
import { readDescriptor } from '@efie/release';
import { Hono } from 'hono';
import { decode } from 'hono/jwt';
import { holdsRight, identify } from '../release-api/releaser';
import type { SiteOptions } from '../site-options';
import { endPreview, startPreview } from './preview-cookie';

/** Where the app's own menu would lead first, or else the home page. */
function firstPageOf({ navigation }: Descriptor) {
  const entry = navigation.find(({ area, access }) => area === 'main' && access !== 'signed-out');
  return sameSitePath(entry?.to) ?? '/';
}

/** Only for a credential that the database has accepted. A team's token has no login. */
function loginOf(authorization = '') {
  const token = authorization.split(/ +/)[1] ?? '';
  return token.includes('.') ? String(decode(token).payload.session_id) : undefined;
}

/** A preview names a release in this site's store, never an address. */
export function previewRoutes(site: SiteOptions) {
  return new Hono()
    .post(endPreviewPath, (context) => {
      endPreview(site, context);
      const referrer = context.req.header('referer') ?? '';
      const from = URL.canParse(referrer) ? new URL(referrer) : undefined;
      return context.redirect(sameSitePath(from && from.pathname + from.search) ?? '/', 303);
    })
    .on(['GET', 'POST'], `${previewPath}/:app/:release`, async (context) => {
      const { app, release } = context.req.param();
      const identity = await identify(site, context.req.raw);
      const login = identity !== 'unknown' && loginOf(context.req.header('authorization'));
      if (!login) return context.json({ message: 'Log in to preview.' }, 401);
      if (!holdsRight(identity, app)) {
        return context.json({ message: 'You do not have the right to release this app.' }, 403);
      }

      const descriptor = await readDescriptor(site.store, { app, release });
      if (!descriptor) {
        return context.json({ message: 'This release was never published, or is pruned.' }, 404);
      }
      if (context.req.method === 'POST') await startPreview(site, context, descriptor, login);
      return context.json({ firstPage: firstPageOf(descriptor) });
    });
}
