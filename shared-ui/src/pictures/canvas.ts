import { stepsTo, type Area, type Size } from './geometry';
import { PictureError } from './picture-error';

// Visitors pay for every byte, and at 0.82 a photo weighs a third more.
const quality = 0.72;

function draw(source: CanvasImageSource, area: Area, { width, height }: Size) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new PictureError('out-of-memory');

  // JPEG has no transparency, and would show black in its place.
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, area.left, area.top, area.width, area.height, 0, 0, width, height);
  return canvas;
}

/** Safari keeps a canvas's memory long after its last use, unless it is emptied. */
export function release(canvas: HTMLCanvasElement) {
  canvas.width = 0;
  canvas.height = 0;
}

export function shrink(picture: ImageBitmap, area: Area, target: Size) {
  const [first = target, ...later] = stepsTo(target, area);
  let canvas = draw(picture, area, first);
  for (const size of later) {
    const larger = canvas;
    canvas = draw(larger, { left: 0, top: 0, width: larger.width, height: larger.height }, size);
    release(larger);
  }
  return canvas;
}

/** Safari cannot write WebP, and answers with a PNG many times the size. It gets JPEG instead. */
export async function encode(canvas: HTMLCanvasElement) {
  for (const extension of ['webp', 'jpeg'] as const) {
    const type = `image/${extension}`;
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, quality));
    if (blob?.type === type) return { blob, extension };
  }
  throw new PictureError('out-of-memory');
}
