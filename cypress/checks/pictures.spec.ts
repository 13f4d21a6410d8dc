import { buildSync } from 'esbuild';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, test } from '../support';
import { heicPhoto, inspectPicture, phonePhoto, twoColours } from '../support/sample-pictures';

const library = buildSync({
  entryPoints: [fileURLToPath(import.meta.resolve('@efie/shared-ui/pictures'))],
  bundle: true,
  write: false,
  globalName: 'pictures',
}).outputFiles[0].text;

test.beforeEach(({ page }) => page.addScriptTag({ content: library }));

/** Gives what each copy turns out to be, or the fault. Every file claims to be a JPEG. */
async function prepare(page, bytes, preparation = { sizes: { only: 100 } }, padding = 0) {
  const outcome = await page.evaluate(
    async ([content, preparation, padding]) => {
      const file = new Blob([content, new Uint8Array(padding)], { type: 'image/jpeg' });
      try {
        const copies = Object.values(await window.pictures.preparePicture(file, preparation));
        return await Promise.all(
          copies.map(async ({ blob }) => new Uint8Array(await blob.arrayBuffer())),
        );
      } catch (error) {
        return error.fault ?? String(error);
      }
    },
    [new Uint8Array(Buffer.from(bytes)), preparation, padding],
  );
  if (typeof outcome === 'string') return outcome;
  return Promise.all(outcome.map((copy) => inspectPicture(Buffer.from(copy))));
}

test('a 12-megapixel phone photo comes out upright in each size, without its position', async ({
  page,
}) => {
  const photo = await phonePhoto(4000, 3000);
  const upright = { format: 'webp', corners: 'red red blue blue', hasMetadata: false };

  expect(await inspectPicture(photo)).toMatchObject({
    corners: 'red blue red blue',
    hasMetadata: true,
  });
  expect(await prepare(page, photo, { sizes: { card: 640, full: 1600 } })).toEqual([
    { ...upright, width: 480, height: 640 },
    { ...upright, width: 1200, height: 1600 },
  ]);
});

test('a panorama comes out at exactly 2:1, and another shape is refused', async ({ page }) => {
  const panorama = { sizes: { preview: 640, full: 4096 }, shape: 'panorama' };

  expect(
    await prepare(page, await twoColours(1501, 745).jpeg().toBuffer(), panorama),
  ).toMatchObject([
    { width: 640, height: 320 },
    { width: 1500, height: 750, corners: 'red blue red blue' },
  ]);
  expect(await prepare(page, await twoColours(400, 300).jpeg().toBuffer(), panorama)).toBe(
    'not-a-panorama',
  );
});

test('a browser that cannot write WebP gives JPEG, white where it was clear', async ({ page }) => {
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
      toBlob.call(this, done, type.replace('webp', 'png'), quality);
    };
  });
  const clear = sharp({ create: { width: 60, height: 40, channels: 4, background: '#0000' } });

  expect(await prepare(page, await clear.png().toBuffer())).toMatchObject([
    { format: 'jpeg', width: 60, height: 40, corners: 'white white white white' },
  ]);
});

test('a file that cannot be used is refused for its own cause', async ({ page }) => {
  const jpeg = await twoColours(800, 600).jpeg().toBuffer();
  const vast = Buffer.from(jpeg);
  // The frame header has the height and then the width: 20,000 pixels each.
  vast.writeUInt32BE(0x4e204e20, vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

  for (const [bytes, fault] of [
    [heicPhoto, 'heic'],
    [svg, 'svg'],
    [`<?xml version="1.0"?>\n<!-- A drawing -->\n${svg}`, 'svg'],
    [await twoColours(8, 8).tiff().toBuffer(), 'other-format'],
    [`<!DOCTYPE html><p>${svg}</p>`, 'not-a-picture'],
    ['%PDF-1.7', 'not-a-picture'],
    ['', 'not-a-picture'],
    [jpeg.subarray(0, 40), 'damaged'],
    [jpeg.subarray(0, jpeg.length / 2), 'damaged'],
    [vast, 'too-large'],
  ]) {
    expect.soft(await prepare(page, bytes)).toBe(fault);
  }
  expect(await prepare(page, jpeg, undefined, 40 * 1024 * 1024)).toBe('too-large');
  expect(await prepare(page, await twoColours(8, 8).avif().toBuffer())).toHaveLength(1);
});
