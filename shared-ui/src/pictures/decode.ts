import { bytesToRecognise, fileKind } from './file-kind';
import { maximumMegabytes, maximumMegapixels } from './limits';
import { PictureError } from './picture-error';

const whenUndecodable = { common: 'damaged', heic: 'heic', rare: 'other-format' } as const;

/** A browser fails alike on damage and on lack of memory. Above this, memory is the likelier. */
const demandingMegapixels = 45;

async function kindOf(file: Blob) {
  try {
    return fileKind(new Uint8Array(await file.slice(0, bytesToRecognise).arrayBuffer()));
  } catch {
    throw new PictureError('unreadable');
  }
}

/** An image element learns the size from the header, without decoding the pixels. */
function megapixelsOf(file: Blob) {
  const image = new Image();
  return new Promise<number | undefined>((resolve) => {
    image.onload = () => resolve((image.naturalWidth * image.naturalHeight) / 1e6);
    image.onerror = () => resolve(undefined);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Gives the pixels alone, turned as the camera's orientation tag asks. */
export async function decode(file: Blob): Promise<ImageBitmap> {
  const kind = await kindOf(file);
  if (kind === 'svg') throw new PictureError('svg');
  if (kind === 'unknown') throw new PictureError('not-a-picture');
  if (file.size > maximumMegabytes * 1024 * 1024) throw new PictureError('too-large');

  const megapixels = await megapixelsOf(file);
  if (megapixels === undefined) throw new PictureError(whenUndecodable[kind]);
  if (megapixels > maximumMegapixels) throw new PictureError('too-large');

  try {
    // Unlike the element, this refuses a file that stops half way.
    return await createImageBitmap(file);
  } catch {
    throw new PictureError(megapixels > demandingMegapixels ? 'out-of-memory' : 'damaged');
  }
}
