import type { MiddlewareHandler } from 'hono';

const everywhere = {
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'Permissions-Policy': 'camera=(), microphone=(), payment=(), geolocation=(self)',
};

// Subdomains are the operator's to decide, and may not all have a certificate.
const overHttps = {
  'Strict-Transport-Security': 'max-age=31536000',
  'Cross-Origin-Opener-Policy': 'same-origin-allow-popups',
};

/** On every answer, the API's and the refusals included. A page adds its content policy. */
export function securityHeaders(siteUrl: string): MiddlewareHandler {
  const wanted = { ...everywhere, ...(siteUrl.startsWith('https:') && overHttps) };
  return async (context, next) => {
    await next();
    // A copy, because the headers of a redirect or of a fetched answer cannot be changed.
    context.res = new Response(context.res.body, context.res);
    for (const [name, value] of Object.entries(wanted)) context.res.headers.set(name, value);
  };
}
