import { LRUCache } from 'lru-cache';
import type { StoredFile } from './visible-files';

export interface Content {
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

// Stands for an entry's key and bookkeeping, so that empty ones are bounded too.
const entryBytes = 2000;
export const keyOf = ({ name, version }: StoredFile) => `${version} ${name}`;

/** The contents that were used last. It decides nothing about who may see them. */
export const recentFiles = (mostBytes: number) =>
  new LRUCache<string, Content>({
    maxSize: mostBytes,
    sizeCalculation: ({ bytes }) => bytes.length + entryBytes,
  });
