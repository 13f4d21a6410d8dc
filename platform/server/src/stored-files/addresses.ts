import { storedFilesPath } from '@efie/contract/core';

export const linkPreview = { width: 1200, height: 630, type: 'image/jpeg' };
export const linkPreviewsPath = '/link-previews/';

/** The path of a stored picture's link preview. Any other picture has none. */
export const linkPreviewPath = (picture?: string | null) =>
  picture?.startsWith(storedFilesPath)
    ? `${picture.replace(storedFilesPath, linkPreviewsPath)}.jpg`
    : undefined;

/** The `<bucket>/<path>` in an address, unless Storage could take it for another file's. */
export function fileName(encoded: string) {
  try {
    const name = decodeURIComponent(encoded);
    const isPlain = (part: string) => /^(?!\.\.?$)[^\p{Cc}%\\]+$/u.test(part);
    return name.length <= 1024 && name.split('/').every(isPlain) ? name : undefined;
  } catch {
    return undefined;
  }
}
