/** A request whose body has been read in full, so that every layer may look at it. */
export interface ApiRequest {
  method: string;
  url: URL;
  /** Percent-decoded as Lite's router decodes it, so that both agree on the route. */
  path: string;
  headers: Headers;
  body: Buffer<ArrayBuffer>;
  peerAddress?: string;
}

export type Handler = (request: ApiRequest) => Promise<Response>;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function replaceJson(response: Response, body: unknown): Response {
  const headers = new Headers(response.headers);
  headers.delete('content-length');
  return Response.json(body, { status: response.status, headers });
}
