import type { SiteOptions } from './site-options';
import { withinDeadline } from './within-deadline';

/** Calls a database function that a descriptor names, with no more rights than anyone has. */
export async function callAsVisitor(
  { backend, config }: SiteOptions,
  name: string,
  values: Record<string, string>,
  deadlineMilliseconds: number,
): Promise<unknown> {
  const url = new URL(`/rest/v1/rpc/${name}`, config.siteUrl);
  url.search = new URLSearchParams(values).toString();
  const request = new Request(url, { headers: { apikey: backend.publishableKey } });
  const response = await withinDeadline(backend.fetch(request), deadlineMilliseconds);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.json();
}
