import type { MiddlewareHandler } from 'hono';
import { LRUCache } from 'lru-cache';
import { isLocalRequest } from '../loopback';
import { refusePage } from '../page-turns';
import { hasPreviewCookie } from '../preview/preview-cookie';

/** Counts of the pages being made at once. A burst may wait, but a flood is kept to a short queue. */
const [busyFrom, mostInBurst, mostInFlood] = [16, 100, 30];
const mostWaiting = 100;
const calmAfterMilliseconds = 5000;
const [freshMilliseconds, keptMilliseconds] = [8000, 25_000];

interface Copy {
  body: ArrayBuffer;
  headers: [string, string][];
  madeAt: number;
}

/**
 * While the site is busy, visitors share recent copies of the pages that a CDN could keep, and these
 * are made again one at a time. Whoever asks for one that is being made waits for it. A quiet site
 * makes every page afresh.
 */
export function sharePages(): MiddlewareHandler {
  const copies = new LRUCache<string, Copy>({
    ttl: keptMilliseconds,
    maxSize: 32_000_000,
    sizeCalculation: ({ body }, key) => body.byteLength + key.length,
  });
  const beingMade = new Map<string, Promise<void>>();
  let [inHand, waiting] = [0, 0];
  let [busyUntil, floodedUntil] = [0, 0];

  async function keep(key: string, page: Response, madeAt: number) {
    if (page.status === 200 && page.headers.get('cache-control')?.startsWith('public')) {
      copies.set(key, {
        body: await page.clone().arrayBuffer(),
        headers: [...page.headers],
        madeAt,
      });
    } else if (page.status < 500) copies.delete(key);
  }

  return async (context, next) => {
    const { req } = context;
    if (inHand >= busyFrom) busyUntil = performance.now() + calmAfterMilliseconds;
    const key = [req.url, req.header('accept-encoding'), isLocalRequest(req.raw)].join();
    const isShared = performance.now() < busyUntil && !hasPreviewCookie(context);

    const making = isShared && !copies.has(key) ? beingMade.get(key) : undefined;
    if (making && waiting < mostWaiting) {
      waiting += 1;
      await making.finally(() => (waiting -= 1));
    }

    const now = performance.now();
    const copy = isShared ? copies.get(key) : undefined;
    if (copy && (inHand > 0 || now - copy.madeAt < freshMilliseconds)) {
      if (inHand > 0) busyUntil = now + calmAfterMilliseconds;
      // A CDN then keeps it for that much less.
      const age = String(Math.ceil((now - copy.madeAt) / 1000));
      return new Response(copy.body, { headers: [...copy.headers, ['Age', age]] });
    }
    if (inHand >= (now < floodedUntil ? mostInFlood : mostInBurst)) {
      floodedUntil = now + 1000;
      const { notice, ...init } = refusePage();
      return new Response(notice, init);
    }

    inHand += 1;
    const answered = next().finally(() => (inHand -= 1));
    if (!isShared) return answered;

    const kept = answered.then(() => keep(key, context.res, now));
    if (!beingMade.has(key))
      beingMade.set(
        key,
        kept.catch(() => undefined).finally(() => beingMade.delete(key)),
      );
    return kept;
  };
}
