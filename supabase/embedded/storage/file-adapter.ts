import type { App } from '@supabase/lite';
import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { makeFolder, writeAtomically } from '../durable-files';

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
 * of metadata and then the bytes, so one rename replaces both.
 */
export function createFileAdapter(folder: string): StorageAdapter {
  const pathOf = (bucket: string, key: string) =>
    join(folder, digest(JSON.stringify([bucket, key])));
  const remove = (bucket: string, key: string) => rm(pathOf(bucket, key), { force: true });

  async function read(bucket: string, key: string) {
    const stored = await readFile(pathOf(bucket, key));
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
    await makeFolder(folder);
    const line = Buffer.from(`${JSON.stringify(metadata)}\n`);
    await writeAtomically(pathOf(bucket, key), Buffer.concat([line, body]));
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
