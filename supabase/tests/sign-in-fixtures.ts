/** Where an address redirects to. The redirect is never followed. */
export async function redirectOf(address: string) {
  const response = await fetch(address, { redirect: 'manual' });
  return new URL(response.headers.get('location') ?? '');
}

/** The session, or the error, that a redirect carries. */
export const fragmentOf = ({ hash }: URL) => Object.fromEntries(new URLSearchParams(hash.slice(1)));
