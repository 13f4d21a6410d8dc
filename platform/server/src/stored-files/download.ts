import type { SiteOptions } from '../site-options';
import type { StoredFile } from './visible-files';

/** Reads a file as the service role. Nothing comes back for one that has just been removed. */
export async function download(
  { backend, config }: SiteOptions,
  { name, version }: StoredFile,
  range?: string,
) {
  const path = name.split('/').map(encodeURIComponent).join('/');
  // Supabase's CDN would otherwise answer with a replaced file's old content.
  const url = new URL(`/storage/v1/object/${path}?cacheNonce=${version}`, config.siteUrl);
  const headers = {
    apikey: backend.secretKey,
    authorization: `Bearer ${backend.secretKey}`,
    ...(range && { range }),
  };
  const response = await backend.fetch(new Request(url, { headers }));
  if (response.ok || response.status === 416) return response;
  await response.body?.cancel();
  // Hosted Storage answers 400 for a missing file.
  if ([400, 404].includes(response.status)) return undefined;
  throw new Error(`Storage answered ${response.status}`);
}
