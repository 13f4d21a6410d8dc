type FileKind = 'common' | 'heic' | 'rare' | 'svg' | 'unknown';

export const bytesToRecognise = 4096;

const signatures: [FileKind, RegExp][] = [
  // JPEG, PNG, WebP, GIF and BMP, which every browser reads.
  ['common', /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP|GIF8[79]a|BM.{4}\0{4})/s],
  // AVIF has the same container as HEIC, and may name itself only in the list of brands.
  ['rare', /^.{4}ftyp(.{4}){0,5}avi[fs]/s],
  ['heic', /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s],
  // TIFF, which most raw camera files are, and JPEG XL.
  ['rare', /^(II\*\0|MM\0\*|\xff\n|.{4}JXL )/s],
  ['svg', /^(\xef\xbb\xbf)?\s*(<(\?|!--|!DOCTYPE svg).*)?<svg[\s>]/is],
];

/** Goes by a file's first bytes, because its name and type are only what somebody called it. */
export function fileKind(start: Uint8Array): FileKind {
  const text = String.fromCharCode(...start);
  return signatures.find(([, signature]) => signature.test(text))?.[0] ?? 'unknown';
}
