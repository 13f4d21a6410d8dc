import type { StoredFile } from './visible-files';

export interface Content {
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

// Stands for an entry's key and bookkeeping, so that empty ones are bounded too.
const entryBytes = 2000;
const sizeOf = ({ bytes }: Content) => bytes.length + entryBytes;
export const keyOf = ({ name, version }: StoredFile) => `${version} ${name}`;

/** The contents that were used last. It decides nothing about who may see them. */
export function recentFiles(mostBytes: number) {
  const kept = new Map<string, Content>();
  let keptBytes = 0;

  function keep(file: StoredFile, content: Content) {
    const key = keyOf(file);
    if (!kept.delete(key)) keptBytes += sizeOf(content);
    kept.set(key, content);
    for (const [oldKey, oldest] of kept) {
      if (keptBytes <= mostBytes) break;
      kept.delete(oldKey);
      keptBytes -= sizeOf(oldest);
    }
    return content;
  }

  function get(file: StoredFile) {
    const content = kept.get(keyOf(file));
    return content && keep(file, content);
  }

  return { get, keep };
}
