import type { Handler } from '../handler';

/** Gives the first and last byte, or null for a header that may be ignored. */
function parseRange(header: string | null, size: number) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (from) return { first: Number(from), last: Math.min(to ? Number(to) : size, size - 1) };
  return to ? { first: Math.max(size - Number(to), 0), last: size - 1 } : null;
}

/** Lite always sends the whole file. Safari plays no video that way, and a phone pays twice. */
export function sendOnlyWhatIsNeeded(next: Handler): Handler {
  return async (request) => {
    const response = await next(request);
    const eTag = response.headers.get('etag');
    if (request.method !== 'GET' || !eTag) return response;

    const headers = new Headers(response.headers);
    const size = Number(headers.get('content-length'));
    headers.delete('content-length');
    if (request.headers.get('if-none-match') === eTag) {
      return new Response(null, { status: 304, headers });
    }

    const range = parseRange(request.headers.get('range'), size);
    if (!range || (request.headers.get('if-range') ?? eTag) !== eTag) return response;
    if (range.first > range.last) {
      headers.set('content-range', `bytes */${size}`);
      return new Response(null, { status: 416, headers });
    }
    const part = (await response.arrayBuffer()).slice(range.first, range.last + 1);
    headers.set('content-range', `bytes ${range.first}-${range.last}/${size}`);
    headers.set('content-length', String(part.byteLength));
    return new Response(part, { status: 206, headers });
  };
}
