import { PictureError } from './picture-error';

export type Shape = 'original' | 'square' | 'panorama';

export interface Size {
  width: number;
  height: number;
}

export interface Area extends Size {
  left: number;
  top: number;
}

/** Stitching leaves some cameras' panoramas a few pixels off 2:1. */
const panoramaTolerance = 0.04;

/** The part of a picture that is kept. A panorama is never cut, or its edges would not meet. */
export function keptArea({ width, height }: Size, shape: Shape): Area {
  if (shape === 'panorama' && Math.abs(width / height - 2) > panoramaTolerance) {
    throw new PictureError('not-a-panorama');
  }
  if (shape !== 'square') return { left: 0, top: 0, width, height };

  const side = Math.min(width, height);
  const margin = (length: number) => Math.floor((length - side) / 2);
  return { left: margin(width), top: margin(height), width: side, height: side };
}

/** Never larger than the picture is. */
export function fittedSize({ width, height }: Size, longestSide: number, shape: Shape): Size {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  if (shape !== 'panorama') return { width: scaled(width), height: scaled(height) };

  const half = Math.floor(scaled(width) / 2);
  return { width: half * 2, height: half };
}

/** iOS draws nothing on a larger canvas. */
const largestCanvas = 4096 * 4096;

/**
 * The sizes to draw at on the way to `target`, largest first. Some browsers skip pixels when they
 * shrink by more than half, which makes roofs and railings jagged.
 */
export function stepsTo(target: Size, source: Size): Size[] {
  const double = { width: target.width * 2, height: target.height * 2 };
  const helps = double.width < source.width && double.width * double.height <= largestCanvas;
  return helps ? [...stepsTo(double, source), target] : [target];
}
