import type { Backend } from './site-options';
import { withinDeadline } from './within-deadline';

const deadlineMilliseconds = 60_000;

/** A Supabase that runs elsewhere. Browsers call it directly, so the site passes nothing on. */
export function externalBackend(
  access: Required<Pick<Backend, 'url' | 'publishableKey' | 'secretKey'>>,
): Backend {
  return {
    ...access,
    handles: () => false,
    async fetch(request) {
      const { pathname, search } = new URL(request.url);
      const answer = fetch(access.url + pathname + search, {
        method: request.method,
        headers: request.headers,
        body: request.body && (await request.arrayBuffer()),
        // The key is in a header that a redirect would carry to any other host.
        redirect: 'error',
        signal: request.signal,
      });
      return withinDeadline(answer, deadlineMilliseconds);
    },
  };
}
