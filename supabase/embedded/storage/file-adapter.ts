import type { App } from '@supabase/lite';
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { FileStore } from './file-store';

type StorageAdapter = NonNullable<App['_storageAdapter']>;

const metadataSchema = z.object({
  mimetype: z.string(),
  cacheControl: z.string(),
  size: z.number(),
  contentLength: z.number(),
  eTag: z.string(),
  lastModified: z.coerce.date(),
});

const digest = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');

/**
 * A file is named by the hash of its key, so no key can reach outside the folder. It holds a line
 * of metadata and then the bytes, so one write replaces both.
 */
export function createFileAdapter(files: FileStore): StorageAdapter {
  const nameOf = (bucket: string, key: string) => digest(JSON.stringify([bucket, key]));
  const remove = async (bucket: string, key: string) =>
    void (await files.remove(nameOf(bucket, key)));

  async function read(bucket: string, key: string) {
    const stored = await files.read(nameOf(bucket, key));
    if (!stored) throw new Error(`The stored file ${bucket}/${key} is missing.`);
    const lineEnd = stored.indexOf('\n');
    const metadata = metadataSchema.parse(JSON.parse(stored.toString('utf8', 0, lineEnd)));
    return { metadata, body: stored.subarray(lineEnd + 1) };
  }

  async function write(
    bucket: string,
    key: string,
    body: Buffer,
    mimetype: string,
    cacheControl: string,
  ) {
    const metadata = {
      mimetype,
      cacheControl,
      size: body.length,
      contentLength: body.length,
      eTag: `"${digest(body)}"`,
      lastModified: new Date(),
    };
    const line = Buffer.from(`${JSON.stringify(metadata)}\n`);
    await files.write(nameOf(bucket, key), Buffer.concat([line, body]));
    return metadata;
  }

  return {
    driver: null,
    getObject: async (bucket, key) => ({ httpStatusCode: 200, ...(await read(bucket, key)) }),
    headObject: async (bucket, key) => (await read(bucket, key)).metadata,
    async uploadObject(bucket, key, _version, content, mimetype, cacheControl) {
      const body = Buffer.from(await new Response(content as BodyInit).arrayBuffer());
      return write(bucket, key, body, mimetype, cacheControl);
    },
    async copyObject(bucket, key, _version, toBucket, toKey) {
      const { body, metadata } = await read(bucket, key);
      return write(toBucket, toKey, body, metadata.mimetype, metadata.cacheControl);
    },
    deleteObject: remove,
    async deleteObjects(bucket, keys) {
      for (const key of keys) await remove(bucket, key);
    },
    privateAssetUrl: () => Promise.reject(new Error('Stored files have no address of their own.')),
  };
}
