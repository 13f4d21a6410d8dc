import type { Descriptor } from '@efie/contract/core';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { integrityOf } from './integrity';
import { descriptorFile, parseDescriptor } from './parse-descriptor';
import { ReleaseError } from './release-error';

export interface Build {
  descriptor: Descriptor;
  files: Map<string, Buffer>;
}

/** Reads a built app, and refuses it unless every file is there and matches its hash. */
export async function readBuild(folder: string): Promise<Build> {
  const read = (name: string) =>
    readFile(join(folder, name)).catch(() => {
      throw new ReleaseError(`${name} is missing from ${folder}.`);
    });

  const descriptor = parseDescriptor((await read(descriptorFile)).toString());
  const files = new Map<string, Buffer>();
  for (const [name, integrity] of Object.entries(descriptor.files)) {
    const content = await read(name);
    if (integrityOf(content) !== integrity) {
      throw new ReleaseError(`${name} in ${folder} does not match its hash.`);
    }
    files.set(name, content);
  }
  return { descriptor, files };
}
