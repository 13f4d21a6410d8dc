import type { Descriptor } from '@efie/contract/core';
import { folderStore, integrityOf, makeLive, publish, readBuild } from '@efie/release';
import { join } from 'node:path';

export const renderFault = 'A fault in rendering';

const wrapContainer = (name: string) => `
;self.${name} = ((real) => ({
  init: real.init,
  get: (module) => real.get(module).then((factory) => () => ({
    default(props) {
      if (!self.mended) throw new Error('${renderFault}');
      return factory().default(props);
    },
  })),
}))(self.${name});`;

/**
 * Makes live a copy of a release, with the right hashes, whose every page and widget throws while
 * it renders, until the page sets `self.mended`.
 */
export async function releaseThrowingCopy(dataFolder: string, original: Descriptor) {
  const root = join(dataFolder, 'releases');
  const { descriptor, files } = await readBuild(join(root, original.app, original.release));
  descriptor.release += '-throwing';

  for (const [file, content] of files) {
    if (!descriptor.entry.includes(file)) continue;
    const doctored = content.toString() + wrapContainer(descriptor.container);
    files.set(file, Buffer.from(doctored));
    descriptor.files[file] = integrityOf(doctored);
  }

  const store = folderStore(root);
  await publish(store, { descriptor, files });
  await makeLive(store, descriptor, { kind: 'operator', name: 'A test' });
}
