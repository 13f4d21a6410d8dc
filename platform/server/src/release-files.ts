import type { Descriptor } from '@efie/contract/core';
import { isServed, readDescriptor, type ReleaseName } from '@efie/release';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { acceptsEncoding } from './accepts-encoding';
import { readChecked } from './live/checked-file';
import { keyOf } from './live/descriptor-reader';
import type { LiveSite } from './live/live-site';

async function fromStore({ store, log }: LiveSite, name: ReleaseName, file: string) {
  const descriptor = await readDescriptor(store, name);
  if (!descriptor || !Object.hasOwn(descriptor.files, file)) return undefined;

  const checked = await readChecked(store, descriptor, file);
  if (!checked) log(`${keyOf(name)}/${file} is missing from the store or does not match its hash.`);
  return checked;
}

/**
 * Serves any release's files, live or not, so that an open tab outlasts a promotion. Each is checked
 * here as well as in the browser: a browser cannot check fonts and pictures, and a CDN would keep a
 * damaged file for a year.
 */
export function releaseFiles(site: LiveSite) {
  return new Hono().get('/:app/:release/:file', async (context) => {
    const { file, ...name } = context.req.param();
    if (!isServed(file)) return context.notFound();
    const checked = site.files.get(name, file) ?? (await fromStore(site, name, file));
    if (!checked) return context.notFound();

    const accepted = context.req.header('accept-encoding') ?? '';
    const packed = checked.packed.find(({ encoding }) => acceptsEncoding(accepted, encoding));
    return context.body(new Uint8Array(packed?.content ?? checked.plain), 200, {
      'Content-Type': getMimeType(file) ?? 'application/octet-stream',
      'Cache-Control': 'public, max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
      // Opened on its own, a document or a drawing would be a page with no policy.
      ...(/\.(html|svg)$/.test(file) && { 'Content-Security-Policy': 'sandbox' }),
      ...(packed && { 'Content-Encoding': packed.encoding }),
    });
  });
}

/** The descriptor, naming only the files that can be fetched. */
export function asServed(descriptor: Descriptor): Descriptor {
  const files = Object.entries(descriptor.files).filter(([file]) => isServed(file));
  return { ...descriptor, files: Object.fromEntries(files) };
}
