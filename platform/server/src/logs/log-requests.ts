import type { MiddlewareHandler } from 'hono';
import type { Logger } from './logger';

/** No query, header, body or visitor's address: each can hold a token, or say who someone is. */
export const logRequests =
  (logger: Logger): MiddlewareHandler =>
  async (context, next) => {
    const began = performance.now();
    await next();
    const { method, path } = context.req;
    const { status } = context.res;
    if (path === '/healthz' && status === 200) return;
    const milliseconds = Math.round(performance.now() - began);
    logger.log(status >= 500 ? 'error' : 'info', 'request', { method, path, status, milliseconds });
  };
