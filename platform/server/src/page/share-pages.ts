import type { MiddlewareHandler } from 'hono';
import { LRUCache } from 'lru-cache';
import { isLocalRequest } from '../loopback';
import { busyHeaders, busyNotice } from '../page-turns';
import { hasPreviewCookie } from '../preview/preview-cookie';

/** Counts of the pages being made at once. A burst may wait, but a flood is kept to a short queue. */
const [busyFrom, mostInBurst, mostInFlood] = [16, 100, 30];
const calmAfterMilliseconds = 5000;
const [freshMilliseconds, keptMilliseconds] = [8000, 25_000];

interface Copy {
  body: ArrayBuffer;
  headers: [string, string][];
  madeAt: number;
}

/**
 * While the site is busy, visitors share recent copies of the pages that a CDN could keep, and these
 * are made again one at a time. A quiet site makes every page afresh.
 */
export function sharePages(): MiddlewareHandler {
  const copies = new LRUCache<string, Copy>({
    ttl: keptMilliseconds,
    maxSize: 32_000_000,
    sizeCalculation: ({ body }, key) => body.byteLength + key.length,
  });
  let inHand = 0;
  let [busyUntil, floodedUntil] = [0, 0];

  return async (context, next) => {
    const { req } = context;
    const now = performance.now();
    if (inHand >= busyFrom) busyUntil = now + calmAfterMilliseconds;
    const key = [req.url, req.header('accept-encoding'), isLocalRequest(req.raw)].join();
    const isShared = now < busyUntil && !hasPreviewCookie(context);

    const copy = isShared ? copies.get(key) : undefined;
    if (copy && (inHand > 0 || now - copy.madeAt < freshMilliseconds)) {
      if (inHand > 0) busyUntil = now + calmAfterMilliseconds;
      // A CDN then keeps it for that much less.
      const age = String(Math.ceil((now - copy.madeAt) / 1000));
      return new Response(copy.body, { headers: [...copy.headers, ['Age', age]] });
    }
    if (inHand >= (now < floodedUntil ? mostInFlood : mostInBurst)) {
      floodedUntil = now + 1000;
      return context.text(busyNotice, 503, busyHeaders);
    }

    inHand += 1;
    await next().finally(() => (inHand -= 1));
    const { status, headers } = context.res;
    if (!isShared) return undefined;
    if (status === 200 && headers.get('cache-control')?.startsWith('public')) {
      copies.set(key, {
        body: await context.res.clone().arrayBuffer(),
        headers: [...headers],
        madeAt: now,
      });
    } else if (status < 500) copies.delete(key);
    return undefined;
  };
}
