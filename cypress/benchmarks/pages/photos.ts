import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';

const [width, height] = [2000, 1500];

/** Detail at every scale, as a photograph has. It is what makes a picture costly to compress. */
async function generatedPhoto() {
  const pixels = new Float32Array(width * height * 3).fill(128);
  for (const [across, sigma] of [
    [8, 40],
    [40, 20],
    [160, 10],
    [500, 5],
  ] as const) {
    const noise = { type: 'gaussian', mean: 128, sigma } as const;
    const size = { width: across, height: across * 0.75, channels: 3 } as const;
    const layer = await sharp({ create: { ...size, background: 'grey', noise } })
      .resize(width, height)
      .raw()
      .toBuffer();
    layer.forEach((level, index) => (pixels[index] = (pixels[index] ?? 0) + level - 128));
  }
  const raw = { width, height, channels: 3 } as const;
  return sharp(Uint8ClampedArray.from(pixels), { raw }).jpeg({ quality: 90 }).toBuffer();
}

const isPanorama = ({ width, height }: { width: number; height: number }) => width >= 1.9 * height;

/** The photos in a folder, or without one a generated picture. */
export async function readPhotos(folder?: string) {
  if (!folder) return [await generatedPhoto()];

  const photos = [];
  for (const name of (await readdir(folder)).sort()) {
    if (!/\.(jpe?g|png|webp)$/i.test(name)) continue;
    const photo = await readFile(join(folder, name));
    if (!isPanorama(await sharp(photo).metadata())) photos.push(photo);
  }
  if (photos.length === 0) throw new Error(`${folder} holds no JPEG, PNG or WebP photo.`);
  return photos;
}
