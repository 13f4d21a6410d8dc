/** The access token with which a followed link signs its reader in, if it worked. */
export function linkedToken(redirect: Response) {
  const fragment = redirect.headers.get('location')?.split('#').at(-1);
  return new URLSearchParams(fragment).get('access_token');
}
