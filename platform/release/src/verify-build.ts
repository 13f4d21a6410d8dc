import { encodings } from './encodings';
import { integrityOf } from './integrity';
import { descriptorFile, parseDescriptor } from './parse-descriptor';
import type { Build } from './read-build';
import { ReleaseError } from './release-error';
import { recordFile } from './release-record';

const isStoreName = (file: string) =>
  [descriptorFile, recordFile].includes(file) ||
  encodings.some(({ suffix }) => file.endsWith(suffix));

/** Refuses a build unless its files are exactly those of its descriptor. Gives it as it is stored. */
export function verifyBuild(build: Build): Build {
  const { files } = build;
  const descriptor = parseDescriptor(JSON.stringify(build.descriptor));

  for (const [name, integrity] of Object.entries(descriptor.files)) {
    const content = files.get(name);
    if (isStoreName(name))
      throw new ReleaseError(`${name} is a name that the store keeps for itself.`);
    if (!content) throw new ReleaseError(`${name} is missing from the build.`);
    if (integrityOf(content) !== integrity)
      throw new ReleaseError(`${name} does not match its hash.`);
  }
  const stray = [...files.keys()].find((name) => !Object.hasOwn(descriptor.files, name));
  if (stray !== undefined)
    throw new ReleaseError(`${JSON.stringify(stray)} is not in the descriptor.`);

  return { descriptor, files };
}
