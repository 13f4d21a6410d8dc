import type { SiteOptions } from '../site-options';
import { download } from './download';
import { keyOf, recentFiles, type Content } from './recent-files';
import type { StoredFile } from './visible-files';

const keptBytes = 32 * 1024 * 1024;
const largestKeptBytes = 1024 * 1024;

export const responseOf = ({ type, bytes }: Content) =>
  new Response(bytes, {
    headers: { 'content-type': type, 'content-length': String(bytes.length) },
  });

/** Photos come from memory after the first time. Larger files and ranges are streamed. */
export function fileContents(site: SiteOptions) {
  const recent = recentFiles(keptBytes);

  return async (file: StoredFile, range?: string) => {
    const kept = !range && recent.get(keyOf(file));
    if (kept) return responseOf(kept);

    const response = await download(site, file, range);
    const size = Number(response?.headers.get('content-length') ?? Infinity);
    if (response?.status !== 200 || size > largestKeptBytes) return response;
    const type = response.headers.get('content-type') ?? 'application/octet-stream';
    const content = { type, bytes: new Uint8Array(await response.arrayBuffer()) };
    recent.set(keyOf(file), content);
    return responseOf(content);
  };
}
