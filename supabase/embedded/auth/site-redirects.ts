import type { Handler } from '../handler';

/** A redirect carries the session, and Lite would send it to any port of any loopback address. */
export function redirectToSiteOnly(next: Handler, siteUrl: string): Handler {
  const isOnSite = (address: string) =>
    URL.canParse(address) && new URL(address).origin === siteUrl;

  return (request) => {
    const url = new URL(request.url);
    const wanted = url.searchParams.get('redirect_to') ?? '';
    url.searchParams.set('redirect_to', isOnSite(wanted) ? wanted : siteUrl);
    return next({ ...request, url });
  };
}
