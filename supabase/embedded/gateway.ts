import { allowAnyOrigin, preflight } from './cross-origin';
import type { Handler } from './handler';
import { admitOutage } from './outages';
import { readBody } from './read-body';

export interface Service {
  prefix: string;
  maximumBodyBytes: number;
  handle: Handler;
}

function decodePath(pathname: string) {
  try {
    return decodeURI(pathname);
  } catch {
    return null;
  }
}

function refusal(status: number, message: string) {
  return Response.json({ statusCode: String(status), message }, { status });
}

/** Lite answers `/_system` without a key, so nothing reaches it but the listed services. */
export function createGateway(services: Service[]) {
  const serviceFor = (pathname: string) =>
    services.find(({ prefix }) => pathname.startsWith(prefix));

  async function answer(request: Request, peerAddress?: string) {
    const url = new URL(request.url);
    const service = serviceFor(url.pathname);
    if (!service) return refusal(404, 'Not found');
    if (request.method === 'OPTIONS') return preflight(request);

    const body = await readBody(request, service.maximumBodyBytes);
    if (!body) return refusal(413, `The request is over ${service.maximumBodyBytes} bytes`);
    const path = decodePath(url.pathname);
    if (!path) return refusal(400, 'The path is not validly encoded');

    const headers = new Headers(request.headers);
    // SQL can read these headers, so a client must not be able to choose them.
    headers.delete('cf-connecting-ip');
    headers.delete('x-forwarded-for');
    if (peerAddress) headers.set('x-forwarded-for', peerAddress);
    return service.handle({ method: request.method, url, path, headers, body, peerAddress });
  }

  const fetch = (request: Request, peerAddress?: string) =>
    admitOutage(() => answer(request, peerAddress)).then(allowAnyOrigin);

  return { fetch, handles: (pathname: string) => serviceFor(pathname) !== undefined };
}
