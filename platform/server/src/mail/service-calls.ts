const deadlineMilliseconds = 60_000;

export interface ServiceAccess {
  supabaseUrl: string;
  secretKey: string;
  fetch: (request: Request) => Promise<Response>;
}

/** Calls a database function as the service role, and gives its answer. */
export type ServiceCall = (name: string, values?: object) => Promise<unknown>;

export function serviceCalls({ supabaseUrl, secretKey, fetch }: ServiceAccess): ServiceCall {
  return async (name, values = {}) => {
    const response = await fetch(
      new Request(new URL(`/rest/v1/rpc/${name}`, supabaseUrl), {
        method: 'POST',
        headers: {
          apikey: secretKey,
          authorization: `Bearer ${secretKey}`,
          'content-type': 'application/json',
        },
        body: JSON.stringify(values),
        signal: AbortSignal.timeout(deadlineMilliseconds),
      }),
    );
    const text = await response.text();
    if (!response.ok) throw new Error(`${name} answered ${response.status}`);
    return text === '' ? null : (JSON.parse(text) as unknown);
  };
}
