import sharp from 'sharp';
import { drawLinkPreview } from './draw-link-preview';

const plain = (width, height, background = 'red', channels = 3) =>
  sharp({ create: { width, height, channels, background } });
const noise = (width, height) =>
  sharp({
    create: { width, height, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 200 } },
  });
const colourAt = async (jpeg, left, top) => [
  ...(await sharp(jpeg).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()),
];

test.each([
  ['pure noise', () => noise(1200, 630).png()],
  ['a tall photo', () => noise(90, 1600).jpeg()],
  ['a thread', () => plain(1, 16000).png()],
  ['a strip', () => plain(16000, 1).png()],
  ['a tiny photo', () => plain(8, 6).webp()],
  ['a grey photo', () => plain(300, 400).toColourspace('b-w').jpeg()],
])('%s becomes a 1200 × 630 JPEG under 300 kB', async (_name, photo) => {
  const jpeg = await drawLinkPreview(await photo().toBuffer());

  expect(await sharp(jpeg).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  expect(jpeg.length).toBeLessThan(300_000);
});

test('a portrait keeps its head', async () => {
  const head = { input: await plain(400, 40, 'white').png().toBuffer(), top: 0, left: 0 };
  const portrait = await plain(400, 400, 'black').composite([head]).png().toBuffer();

  expect(await colourAt(await drawLinkPreview(portrait), 600, 30)).toEqual([255, 255, 255]);
});

test('what is transparent becomes white', async () => {
  const clear = await plain(200, 100, '#0000', 4).png().toBuffer();

  expect(await colourAt(await drawLinkPreview(clear), 600, 300)).toEqual([255, 255, 255]);
});

test('a drawing that poses as a photo is not read', async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"/>');

  await expect(drawLinkPreview(svg)).rejects.toThrow('not a photo');
});
