import { admitTo } from './admission';
import { roleOf } from './claims';
import { allowAnyOrigin, preflight } from './cross-origin';
import type { Keys } from './keys';
import { deepestNesting, isDeepJson } from './nesting';
import { admitOutage } from './outages';
import { readBody } from './read-body';
import { refusal, type Service } from './service';

function decodePath(pathname: string) {
  try {
    return decodeURI(pathname);
  } catch {
    return null;
  }
}

/** Lite answers `/_system` without a key, so nothing reaches it but the listed services. */
export function createGateway(listed: Service[], keys: Keys) {
  const services = listed.map((service) => ({ ...service, admit: admitTo(service) }));
  const serviceFor = (pathname: string) =>
    services.find(({ prefix }) => pathname.startsWith(prefix));

  async function answer(request: Request, peerAddress?: string) {
    const { method } = request;
    const url = new URL(request.url);
    const service = serviceFor(url.pathname);
    if (!service) return refusal(404, 'PT404', 'Not found');
    if (method === 'OPTIONS') return preflight(request);
    const path = decodePath(url.pathname);
    if (!path) return refusal(400, 'PT400', 'The path is not validly encoded');

    const headers = new Headers(request.headers);
    // SQL can read these headers, so a client must not be able to choose them.
    headers.delete('cf-connecting-ip');
    headers.delete('x-forwarded-for');
    if (peerAddress) headers.set('x-forwarded-for', peerAddress);
    const head = { method, url, path, headers, peerAddress, role: await roleOf(headers, keys) };

    const allowed = await service.allowBody(head);
    if (allowed instanceof Response) return allowed;
    const body = await readBody(request, allowed.bytes);
    if (!body) return refusal(413, 'PT413', `The request is over ${allowed.bytes} bytes.`);

    // Decoded as Lite decodes it, without a byte order mark.
    const text = allowed.isFile ? '' : new TextDecoder().decode(body);
    if ([text, ...url.searchParams.values()].some(isDeepJson)) {
      return refusal(400, 'PT400', `The request is nested more than ${deepestNesting} deep.`);
    }
    return service.admit(head, request.signal, () => service.handle({ ...head, body }));
  }

  const fetch = (request: Request, peerAddress?: string) =>
    admitOutage(() => answer(request, peerAddress)).then(allowAnyOrigin);

  return { fetch, handles: (pathname: string) => serviceFor(pathname) !== undefined };
}
