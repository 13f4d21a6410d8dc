import { Hono, type MiddlewareHandler } from 'hono';
import { isLocalRequest } from '../loopback';
import type { Inbox } from './inbox';
import { inboxPolicy, renderInbox } from './render-inbox';

export const inboxPath = '/_mail';

// The inbox holds links that sign people in, so it does not exist for anyone from outside.
const localOnly: MiddlewareHandler = async (context, next) =>
  isLocalRequest(context.req.raw) ? next() : context.notFound();

export function inboxRoutes(inbox: Inbox, channel: 'mail' | 'sms') {
  return new Hono()
    .get(`/_${channel}.json`, localOnly, async (context) => context.json(await inbox.list()))
    .get(`/_${channel}`, localOnly, async (context) => {
      context.header('Content-Security-Policy', inboxPolicy);
      return context.html(renderInbox(await inbox.list(), channel));
    });
}
