import {
  encodings,
  integrityOf,
  isCompressible,
  readDescriptor,
  type ReleaseName,
  type ReleaseStore,
} from '@efie/release';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { acceptsEncoding } from './accepts-encoding';

/** The best copy that the browser accepts, or nothing if the stored bytes are not the release's. */
async function readChecked(
  store: ReleaseStore,
  name: ReleaseName,
  file: string,
  integrity: string,
  accepted: string,
) {
  const plain = await store.readFile(name, file);
  if (!plain || integrityOf(plain) !== integrity) return undefined;

  const encoding =
    isCompressible(file) && encodings.find(({ name }) => acceptsEncoding(accepted, name));
  const packed = encoding && (await store.readFile(name, file + encoding.suffix));
  if (!packed) return { content: plain };
  const unpacked = await encoding.decode(packed).catch(() => undefined);
  return unpacked?.equals(plain)
    ? { content: packed, encoding: encoding.name }
    : { content: plain };
}

/**
 * Serves any release's files, live or not, so that an open tab outlasts a promotion. Each is checked
 * here as well as in the browser: a browser cannot check fonts and pictures, and a CDN would keep a
 * damaged file for a year.
 */
export function releaseFiles(store: ReleaseStore, log: (message: string) => void) {
  return new Hono().get('/:app/:release/:file', async (context) => {
    const { file, ...name } = context.req.param();
    const files = (await readDescriptor(store, name))?.files ?? {};
    const integrity = Object.hasOwn(files, file) ? files[file] : undefined;
    if (!integrity) return context.notFound();

    const accepted = context.req.header('accept-encoding') ?? '';
    const copy = await readChecked(store, name, file, integrity, accepted);
    if (!copy) {
      log(
        `${name.app}/${name.release}/${file} is missing from the store or does not match its hash.`,
      );
      return context.notFound();
    }
    return context.body(new Uint8Array(copy.content), 200, {
      'Content-Type': getMimeType(file) ?? 'application/octet-stream',
      'Cache-Control': 'public, max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
      ...(copy.encoding && { 'Content-Encoding': copy.encoding }),
    });
  });
}
