import sharp from 'sharp';
import { catalogue, scenes, type Scene } from './catalogue';
import { lookOf } from './looks/look-of';
import { drawPortrait } from './portraits/portrait';

export { scenes, type Scene };

export const variantCount = 6;

function requireWholeNumber(name: string, value: number, limit = Infinity): void {
  if (!Number.isInteger(value) || value < 0 || value >= limit) {
    throw new RangeError(`There is no ${name} ${value}.`);
  }
}

export function describeScene(scene: Scene): string {
  return `Illustration of ${catalogue[scene].subject}`;
}

/** Variants count from 0. */
export async function renderIllustration(
  scene: Scene,
  variant: number,
): Promise<{ card: Buffer; full: Buffer }> {
  requireWholeNumber('variant', variant, variantCount);
  const svg = catalogue[scene].draw(lookOf(scene, variant)).toSvg([1280, 853]);
  // Rasterised once for both sizes, and encoded with little effort: this runs at the first start.
  const { data, info } = await sharp(Buffer.from(svg))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixels = () =>
    sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
  const [card, full] = await Promise.all([
    pixels().resize(640, 427).webp({ quality: 48, effort: 3 }).toBuffer(),
    pixels().webp({ quality: 80, effort: 0 }).toBuffer(),
  ]);
  return { card, full };
}

/** Even indexes are women and odd ones men; the fourteen faces then repeat. */
export async function renderPortrait(index: number): Promise<Buffer> {
  requireWholeNumber('portrait', index);
  return sharp(Buffer.from(drawPortrait(index)))
    .webp({ quality: 85 })
    .toBuffer();
}
