import { releaseUrl, type Descriptor } from '@efie/contract/core';
import { aimTag, type FileTag } from './file-tag';

interface FileLoad {
  tag: FileTag;
  loaded: Promise<void>;
  finished: boolean;
}

const loads = new Map<string, FileLoad>();

function createTag(file: string): FileTag {
  if (!file.endsWith('.css')) return document.createElement('script');
  return Object.assign(document.createElement('link'), { rel: 'stylesheet' });
}

function forget(path: string, tag: FileTag) {
  tag.remove();
  if (loads.get(path)?.tag === tag) loads.delete(path);
}

/** Loads a script or stylesheet once. The browser refuses it unless it matches its hash. */
export function loadFile(descriptor: Descriptor, file: string): Promise<void> {
  const path = releaseUrl(descriptor, file);
  const known = loads.get(path);
  if (known) return known.loaded;
  // A page from `efie dev` links its stylesheets itself.
  if (document.querySelector(`link[rel=stylesheet][href="${path}"]:not([data-href])`))
    return Promise.resolve();

  const tag = createTag(file);
  const loaded = new Promise<void>((resolve, reject) => {
    tag.onload = () => {
      load.finished = true;
      resolve();
    };
    tag.onerror = () => {
      forget(path, tag);
      reject(new Error(`${path} did not load, or does not match its hash.`));
    };
  });
  const load: FileLoad = { tag, loaded, finished: false };
  loads.set(path, load);
  aimTag(tag, path, descriptor.files[file]);
  document.head.append(tag);
  return loaded;
}

/** Stops waiting for those of these files that hang, so that the next load asks again. */
export function abandonUnfinished(descriptor: Descriptor, files: string[]) {
  for (const path of files.map((file) => releaseUrl(descriptor, file))) {
    const load = loads.get(path);
    if (load && !load.finished) forget(path, load.tag);
  }
}
