import { randomUUID } from 'node:crypto';
import { rename, writeFile } from 'node:fs/promises';

/** A reader, or the start after a crash, sees the old file or the new one and never half of it. */
export async function writeAtomically(path: string, content: string | Uint8Array) {
  const draft = `${path}.${randomUUID()}.draft`;
  await writeFile(draft, content, { mode: 0o600, flush: true });
  await rename(draft, path);
}
