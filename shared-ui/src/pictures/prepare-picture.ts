import { encode, release, shrink } from './canvas';
import { decode } from './decode';
import { fittedSize, keptArea, type Shape, type Size } from './geometry';

export interface PreparedPicture extends Size {
  blob: Blob;
  extension: 'webp' | 'jpeg';
}

interface Preparation<Name extends string> {
  /** The longest side of each copy, in pixels. */
  sizes: Record<Name, number>;
  shape?: Shape;
}

async function prepare<Name extends string>(
  file: Blob,
  { sizes, shape = 'original' }: Preparation<Name>,
) {
  const picture = await decode(file);
  try {
    const area = keptArea(picture, shape);
    const copies: Record<string, PreparedPicture> = {};
    for (const [name, longestSide] of Object.entries<number>(sizes)) {
      const size = fittedSize(area, longestSide, shape);
      const canvas = shrink(picture, area, size);
      copies[name] = { ...size, ...(await encode(canvas).finally(() => release(canvas))) };
    }
    return copies as Record<Name, PreparedPicture>;
  } finally {
    picture.close();
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Makes upright copies that hold nothing of the file but its pixels, or rejects with a
 * `PictureError`. Calls take turns, so forty photos chosen together need the memory of one.
 */
export function preparePicture<Name extends string>(file: Blob, preparation: Preparation<Name>) {
  const turn = lastTurn.then(() => prepare(file, preparation));
  lastTurn = turn.catch(() => undefined);
  return turn;
}
