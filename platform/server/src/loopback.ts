const proxyHeaders = /^(forwarded|via|x-real-ip|x-forwarded-.*|cf-connecting-ip|true-client-ip)$/;

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/** Asked of this machine by its own name, and not passed on by a proxy or a tunnel. */
export function isLocalRequest(request: Request): boolean {
  let forwarded = false;
  request.headers.forEach((_value, name) => (forwarded ||= proxyHeaders.test(name)));
  return !forwarded && isLoopback(new URL(request.url).hostname);
}
