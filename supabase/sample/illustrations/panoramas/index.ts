import sharp from 'sharp';
import { bathroom } from './bathroom';
import { bedroom } from './bedroom';
import { drawPanorama } from './draw-panorama';
import { kitchen } from './kitchen';
import { livingRoom } from './living-room';
import type { RoomPlan } from './plan';

export { yawOf, type RoomPlan } from './plan';

export const sampleHome = [livingRoom, kitchen, bedroom, bathroom];

export async function renderPanorama(room: RoomPlan): Promise<{ preview: Buffer; full: Buffer }> {
  const stage = drawPanorama(room, sampleHome);
  const encode = (width: number) =>
    sharp(Buffer.from(stage.toSvg([width, width / 2])))
      .removeAlpha()
      .webp({ quality: 80, effort: 0 })
      .toBuffer();
  const [preview, full] = await Promise.all([encode(640), encode(stage.size[0])]);
  return { preview, full };
}
