import { release } from './canvas';
import { decode } from './decode';
import type { Size } from './geometry';
import { PictureError } from './picture-error';

/** An icon fills its box, on white, with the margin that a phone may cut off. */
export interface LogoBox extends Size {
  isIcon?: boolean;
}

/** A PNG that fits the box and keeps its transparency. Its name gives its size, for `Logo`. */
export async function prepareLogo(file: Blob, box: LogoBox) {
  const picture = await decode(file);
  const fit = Math.min(box.width / picture.width, box.height / picture.height);
  const scale = box.isIcon ? fit * 0.8 : Math.min(fit, 1);
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  const drawn = { width: scaled(picture.width), height: scaled(picture.height) };
  const { width, height } = box.isIcon ? box : drawn;

  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new PictureError('out-of-memory');
  context.fillStyle = box.isIcon ? 'white' : 'transparent';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  const [left, top] = [(width - drawn.width) / 2, (height - drawn.height) / 2];
  context.drawImage(picture, left, top, drawn.width, drawn.height);
  picture.close();

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  release(canvas);
  if (!blob) throw new PictureError('out-of-memory');
  return new File([blob], `${Date.now()}-${width}x${height}.png`, { type: blob.type });
}
