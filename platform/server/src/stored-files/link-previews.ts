import type { SiteOptions } from '../site-options';
import { linkPreview } from './addresses';
import { download } from './download';
import { drawLinkPreview } from './draw-link-preview';
import { responseOf } from './file-contents';
import { keyOf, recentFiles, type Content } from './recent-files';
import type { StoredFile } from './visible-files';

const keptBytes = 16 * 1024 * 1024;
const mostWaiting = 32;

/** Each version of a photo is drawn once, and only one at a time. */
export function linkPreviews(site: SiteOptions) {
  const recent = recentFiles(keptBytes);
  const waiting = new Map<string, Promise<Content | undefined>>();
  let lastTurn: Promise<unknown> = Promise.resolve();

  async function draw(file: StoredFile) {
    const response = await download(site, file);
    if (!response) return undefined;
    const photo = Buffer.from(await response.arrayBuffer());
    // A failure is kept too, as an empty picture, so that asking again costs nothing.
    const jpeg = await drawLinkPreview(photo).catch((error: unknown) => {
      site.log(`${file.name} has no link preview: ${String(error)}`);
      return [];
    });
    const preview = { type: linkPreview.type, bytes: new Uint8Array(jpeg) };
    recent.set(keyOf(file), preview);
    return preview;
  }

  function queue(file: StoredFile) {
    const turn = lastTurn.then(() => draw(file)).finally(() => waiting.delete(keyOf(file)));
    waiting.set(keyOf(file), turn);
    lastTurn = turn.catch(() => undefined);
    return turn;
  }

  return async (file: StoredFile) => {
    const known = recent.get(keyOf(file)) ?? waiting.get(keyOf(file));
    if (!known && waiting.size >= mostWaiting) return new Response(null, { status: 503 });
    const preview = await (known ?? queue(file));
    return preview?.bytes.length ? responseOf(preview) : undefined;
  };
}
