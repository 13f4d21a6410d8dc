import { z } from 'zod';
import { fileName } from './descriptor-schema';
import { parseDescriptor } from './parse-descriptor';
import type { Build } from './read-build';
import { ReleaseError } from './release-error';

const largestUploadMegabytes = 30;

/** Of the whole request, in which base64 makes the files a third larger. */
export const largestUploadBytes = largestUploadMegabytes * 1_000_000;
export const uploadTooLarge = `An upload can be ${largestUploadMegabytes} MB at most. Nothing was published.`;

/** A build as JSON. With no archive there is no link, folder or inflation to guard against. */
export const uploadSchema = z.object({
  descriptor: z.looseObject({}),
  files: z.array(z.object({ name: z.string(), base64: z.string() })),
});

type Upload = z.infer<typeof uploadSchema>;

export function packUpload({ descriptor, files }: Build): Upload {
  const packed = [...files].map(([name, bytes]) => ({ name, base64: bytes.toString('base64') }));
  if (packed.reduce((sum, { base64 }) => sum + base64.length, 0) > largestUploadBytes) {
    throw new ReleaseError(uploadTooLarge);
  }
  return { descriptor: { ...descriptor }, files: packed };
}

/** In memory only. Publishing then checks each file against its hash before it writes any. */
export function unpackUpload(upload: Upload): Build {
  const files = new Map<string, Buffer>();
  for (const { name, base64 } of upload.files) {
    const shown = JSON.stringify(name.slice(0, 200));
    if (!fileName.safeParse(name).success) {
      throw new ReleaseError(`${shown} is not the name of a file inside the release's folder.`);
    }
    if (files.has(name)) throw new ReleaseError(`${shown} is in the upload twice.`);
    files.set(name, Buffer.from(base64, 'base64'));
  }
  return { descriptor: parseDescriptor(JSON.stringify(upload.descriptor)), files };
}
