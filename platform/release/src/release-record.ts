import type { Descriptor } from '@efie/contract/core';
import { z } from 'zod';
import { encodings } from './encodings';
import { isServed } from './parse-descriptor';
import type { ReleaseStore } from './release-store';

export const recordFile = 'release.json';

const recordSchema = z.object({
  notes: z.string(),
  publishedAt: z.iso.datetime(),
  publishedBy: z.string(),
  /** The bytes that are sent for each file. */
  sizes: z.record(z.string(), z.number()),
});

/** What publishing adds. It is kept out of the descriptor, which the same sources always reproduce. */
export type ReleaseRecord = z.infer<typeof recordSchema>;

type Read = (file: string) => Buffer | undefined | Promise<Buffer | undefined>;

export async function measure({ files }: Descriptor, read: Read): Promise<Record<string, number>> {
  const sizes = Object.keys(files)
    .filter(isServed)
    .map(async (file) => {
      const sent = (await read(file + encodings[0].suffix)) ?? (await read(file));
      return [file, sent?.length ?? 0] as const;
    });
  return Object.fromEntries(await Promise.all(sizes));
}

function parseRecord(content: Buffer | undefined) {
  try {
    return recordSchema.parse(JSON.parse(String(content)));
  } catch {
    return undefined;
  }
}

/** A release whose record is lost can still be measured, and so still be rolled back to. */
export async function readRecord(
  store: ReleaseStore,
  descriptor: Descriptor,
): Promise<ReleaseRecord> {
  return (
    parseRecord(await store.readFile(descriptor, recordFile)) ?? {
      notes: '',
      publishedAt: new Date(0).toISOString(),
      publishedBy: 'unknown',
      sizes: await measure(descriptor, (file) => store.readFile(descriptor, file)),
    }
  );
}
