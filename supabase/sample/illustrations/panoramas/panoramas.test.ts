import sharp from 'sharp';
import { sampleHome, yawOf } from '.';
import { drawPanorama } from './draw-panorama';
import { sphereLens } from './sphere';

test.each([
  ['ahead', [0, 0, 1], 0, [2048, 1024]],
  ['to the right', [1, 0, 0], 0, [3072, 1024]],
  ['45° up', [0, 1, 1], 0, [2048, 512]],
  ['ahead on the left wall', [0, 0, 1], -90, [1024, 1024]],
])('a point %s falls where an equirectangular picture has it', (_, point, heading, spot) => {
  expect(sphereLens([0, 0, 0], heading).project(point).map(Math.round)).toEqual(spot);
});

test('every door has a way back, at an angle that the database takes', () => {
  for (const room of sampleHome) {
    for (const door of room.doorways) {
      const beyond = sampleHome.find(({ name }) => name === door.to);
      expect(beyond.doorways.map(({ to }) => to)).toContain(room.name);
      expect(Math.abs(yawOf(room, door))).toBeLessThanOrEqual(180);
    }
  }
});

test.each(sampleHome)('the two ends of the $name meet without a seam', async (room) => {
  const [width, height] = [1024, 512];
  const svg = Buffer.from(drawPanorama(room, sampleHome).toSvg([width, height]));
  const pixels = await sharp(svg).removeAlpha().greyscale().raw().toBuffer();
  const steps = Array.from({ length: height }, (_, row) =>
    Math.abs(pixels[row * width] - pixels[row * width + width - 1]),
  );

  expect(steps.reduce((sum, step) => sum + step) / height).toBeLessThan(3);
});
