import { shareParameter, sharesCache } from '@efie/contract/core';
import type { RouteHandlerCallbackOptions, RouteMatchCallbackOptions } from 'workbox-core';

export const isShare = ({ request, url }: RouteMatchCallbackOptions) =>
  request.mode === 'navigate' && url.searchParams.has(shareParameter);

/** A share stays on the phone, through a login if one is needed, until its page has used it. */
export async function keepShare({ request, url }: RouteHandlerCallbackOptions) {
  const cache = await caches.open(sharesCache);
  await cache.put(url.pathname, new Response(await request.formData()));
  return Response.redirect(url, 303);
}

export const forgetShares = () => caches.delete(sharesCache);
