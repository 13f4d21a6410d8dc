const origin = 'https://site.invalid';

/** The path, if following it cannot leave the site: for `from` and other addresses that users send. */
export function sameSitePath(candidate: string | null | undefined): string | undefined {
  if (!candidate?.startsWith('/')) return undefined;
  try {
    const url = new URL(candidate, origin);
    const path = url.pathname + url.search + url.hash;
    // `/.//evil.example` stays on this origin here, but its normal form would not.
    return url.origin === origin && !path.startsWith('//') ? path : undefined;
  } catch {
    return undefined;
  }
}
