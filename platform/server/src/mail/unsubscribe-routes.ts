import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ServiceCall } from './service-calls';

const mostBytes = 2048;

/** A mail program posts to an unsubscribe link (RFC 8058), whichever app has its page. */
export function unsubscribeRoutes(call: ServiceCall) {
  return new Hono().post(
    '/:page',
    bodyLimit({ maxSize: mostBytes, onError: (context) => context.text('Too large', 413) }),
    async (context, next) => {
      const token = context.req.query('token');
      if (!token) return next();

      const form = await context.req.parseBody().catch(() => undefined);
      if (form?.['List-Unsubscribe'] !== 'One-Click') {
        return context.text('Send List-Unsubscribe=One-Click', 400);
      }
      const link = `${new URL(context.req.url).pathname}?token=${encodeURIComponent(token)}`;
      return (await call('unsubscribe_by_link', { link }))
        ? context.text('You are unsubscribed.')
        : context.text('This link is not valid.', 404);
    },
  );
}
