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
    return new Response(response.body, { status: response.status, headers });
  };
}
