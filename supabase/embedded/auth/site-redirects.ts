import type { Handler } from '../handler';

/** A redirect carries the session, and Lite would send it to any port of any loopback address. */
export function redirectToSiteOnly(next: Handler, siteUrl: string): Handler {
  function pageAt(address: string) {
    if (!URL.canParse(address)) return siteUrl;
    const { origin, pathname, search } = new URL(address);
    // The API redirects to other sites, and a browser takes the fragment along.
    const isPage = origin === siteUrl && !pathname.startsWith('/auth/');
    return isPage ? siteUrl + pathname + search : siteUrl;
  }

  return (request) => {
    const url = new URL(request.url);
    url.searchParams.set('redirect_to', pageAt(url.searchParams.get('redirect_to') ?? ''));
    return next({ ...request, url });
  };
}
