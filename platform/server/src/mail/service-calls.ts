const deadlineMilliseconds = 60_000;

export interface ServiceAccess {
  supabaseUrl: string;
  secretKey: string;
  fetch: (request: Request) => Promise<Response>;
}

export function fetchAsService(
  { supabaseUrl, secretKey, fetch }: ServiceAccess,
  method: string,
  path: string,
  body?: object,
) {
  const headers = {
    apikey: secretKey,
    authorization: `Bearer ${secretKey}`,
    'content-type': 'application/json',
  };
  const signal = AbortSignal.timeout(deadlineMilliseconds);
  return fetch(
    new Request(new URL(path, supabaseUrl), {
      method,
      headers,
      body: JSON.stringify(body),
      signal,
    }),
  );
}

/** Sends JSON to one of Supabase's APIs as the service role, and gives its answer. */
export async function askAsService(
  service: ServiceAccess,
  method: 'POST' | 'DELETE',
  path: string,
  body: object,
) {
  const response = await fetchAsService(service, method, path, body);
  const text = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return text === '' ? null : (JSON.parse(text) as unknown);
}

/** Calls a database function as the service role, and gives its answer. */
export type ServiceCall = (name: string, values?: object) => Promise<unknown>;

export function serviceCalls(service: ServiceAccess): ServiceCall {
  return (name, values = {}) => askAsService(service, 'POST', `/rest/v1/rpc/${name}`, values);
}
