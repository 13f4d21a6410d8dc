import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { catalogue } from './catalogue';
import { times } from './drawing/numbers';
import { drawNeighbourhood } from './hero/neighbourhood';
import { describeScene, renderIllustration, renderPortrait, scenes, variantCount } from './index';
import { lookOf } from './looks/look-of';

async function formatOf(picture) {
  const { format, width, height } = await sharp(picture).metadata();
  return `${format} ${width}x${height}`;
}

function thumbnail(picture) {
  return sharp(picture).resize(24, 16).removeAlpha().raw().toBuffer();
}

/** The mean difference in colour, out of 255, between the two most alike thumbnails. */
function smallestDifference(thumbnails) {
  const difference = (first, second) =>
    first.reduce((sum, value, index) => sum + Math.abs(value - second[index]), 0) / first.length;
  return Math.min(
    ...thumbnails.flatMap((first, index) =>
      thumbnails.slice(index + 1).map((second) => difference(first, second)),
    ),
  );
}

test('every variant of every scene is a valid picture that looks unlike the others', async () => {
  const drawings = scenes.flatMap((scene) =>
    times(variantCount, (variant) => catalogue[scene].draw(lookOf(scene, variant)).toSvg([96, 64])),
  );

  expect(drawings.filter((svg) => /NaN|undefined|Infinity|<text/.test(svg))).toHaveLength(0);
  const thumbnails = await Promise.all(drawings.map((svg) => thumbnail(Buffer.from(svg))));
  expect(smallestDifference(thumbnails)).toBeGreaterThan(8);
});

test.each(['apartment-block', 'farmland', 'bedroom'])(
  '%s comes as a light card and a full picture',
  async (scene) => {
    const { card, full } = await renderIllustration(scene, 1);

    expect(await formatOf(card)).toBe('webp 640x427');
    expect(await formatOf(full)).toBe('webp 1280x853');
    expect(card.length).toBeLessThan(25_000);
  },
);

test('each scene has alt text of its own that says it is an illustration', () => {
  const texts = scenes.map(describeScene).filter((text) => text.startsWith('Illustration of '));

  expect(new Set(texts).size).toBe(scenes.length);
});

test('a picture is the same each time it is drawn', async () => {
  const [first, second] = await Promise.all(times(2, () => renderIllustration('villa', 2)));

  expect(first.card.equals(second.card)).toBe(true);
  expect(first.full.equals(second.full)).toBe(true);
});

test('fourteen agents each have a square portrait of their own', async () => {
  const portraits = await Promise.all(times(14, renderPortrait));

  expect(new Set(await Promise.all(portraits.map(formatOf)))).toEqual(new Set(['webp 320x320']));
  expect(smallestDifference(await Promise.all(portraits.map(thumbnail)))).toBeGreaterThan(5);
});

test('a variant or portrait that does not exist is refused by name', async () => {
  await expect(renderIllustration('shop', variantCount)).rejects.toThrow('There is no variant 6.');
  await expect(renderPortrait(-1)).rejects.toThrow('There is no portrait -1.');
});

test('the home page’s picture is small and is what `npm run hero -w supabase` writes', async () => {
  const hero = await readFile(
    new URL('../../../mfe-marketplace/src/features/seekers/home/hero.svg', import.meta.url),
    'utf8',
  );

  expect(hero.length).toBeLessThan(25_000);
  expect(hero.trim()).toBe(drawNeighbourhood());
});
