import type { Handler } from '../handler';

/** Uploads share the site's origin, where an HTML or SVG file could otherwise read the login. */
export function serveInertFiles(next: Handler): Handler {
  return async (request) => {
    const response = await next(request);
    const headers = new Headers(response.headers);
    headers.set('x-content-type-options', 'nosniff');
    headers.set(
      'content-security-policy',
      "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'",
    );
    // Lite offers ranges and then ignores them.
    headers.delete('accept-ranges');

    const eTag = headers.get('etag');
    if (eTag && eTag === request.headers.get('if-none-match')) {
      headers.delete('content-length');
      return new Response(null, { status: 304, headers });
    }
    return new Response(response.body, { status: response.status, headers });
  };
}
