import type { Descriptor } from '@efie/contract/core';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { integrityOf } from '../integrity';
import { descriptorFile } from '../parse-descriptor';
import type { Build } from '../read-build';

interface Edits {
  /** Gives the fields to replace. */
  descriptor?: (original: Descriptor) => Partial<Descriptor>;
  /** Called with each script and stylesheet, and gives its new text. */
  text?: (text: string, file: string) => string;
  /** Files to add or replace. */
  files?: Record<string, string | Buffer>;
}

/** Another release of a built app, without webpack: `<id>-<label>`, with its own container and hashes. */
export function variantOf({ descriptor, files }: Build, label: string, edits: Edits = {}): Build {
  const container = `${descriptor.container}_${label}`.replace(/\W/g, '_');
  const edited = new Map(files);
  for (const [file, content] of files) {
    if (!/\.(c?js|css)$/.test(file)) continue;
    const text = content.toString().replaceAll(descriptor.container, container);
    edited.set(file, Buffer.from(edits.text?.(text, file) ?? text));
  }
  for (const [file, content] of Object.entries(edits.files ?? {})) {
    edited.set(file, Buffer.from(content));
  }
  return {
    descriptor: {
      ...descriptor,
      release: `${descriptor.release}-${label}`,
      container,
      files: Object.fromEntries([...edited].map(([file, content]) => [file, integrityOf(content)])),
      ...edits.descriptor?.(descriptor),
    },
    files: edited,
  };
}

/** Lays a build out as `dist` is, for a command to publish. */
export async function writeBuild(folder: string, { descriptor, files }: Build): Promise<string> {
  await mkdir(folder, { recursive: true });
  for (const [file, content] of files) await writeFile(join(folder, file), content);
  await writeFile(join(folder, descriptorFile), JSON.stringify(descriptor));
  return folder;
}
