import { times } from '../drawing/numbers';
import { block, slab, type Box } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import {
  frontSurface,
  paint,
  shadow,
  sideSurface,
  uprights,
  type Area,
  type Surface,
} from '../drawing/surface';
import { concrete, housePalette, white } from '../looks/palettes';
import { drawBreezeBlock } from './walls';

type Balustrade = 'bars' | 'glass' | 'breeze-block';

export function drawBalustrade(face: Surface, length: number, kind: Balustrade): void {
  const area: Area = [0, 0, length, 0.9];
  const { metal } = housePalette(face.stage);
  if (kind === 'breeze-block') return drawBreezeBlock(face, area);
  if (kind === 'glass') paint(face, [area], '#bfe6e6', 0.5);
  const bars = uprights(area, length / (kind === 'glass' ? 1.2 : 0.2), 0.04);
  paint(
    face,
    [...bars, [0, 0.88, length, 0.07], [0, 0, 0.05, 0.9], [length - 0.05, 0, 0.05, 0.9]],
    metal,
  );
}

/** A slab that juts from the wall behind it; the box's height is the slab's thickness. */
export function drawBalcony(stage: Stage, floor: Box, kind: Balustrade): void {
  const [x, y, z, width, thickness, depth] = floor;
  shadow(frontSurface(stage, [x, y, z + depth]), [[0.1, -0.6, width, 0.6]], 0.24);
  slab(stage, floor, depth);
  drawBalustrade(sideSurface(stage, [x + width, y + thickness, z]), depth, kind);
  drawBalustrade(frontSurface(stage, [x, y + thickness, z]), width, kind);
}

/** A raised floor and a line of columns, for a roof or a balcony to rest on. */
export function drawVeranda(
  stage: Stage,
  [x, y, z, width, height, depth]: Box,
  columns: number,
): void {
  block(stage, [x, y, z, width, 0.3, depth], concrete);
  slab(stage, [x, y + height, z, width, 0.05, depth], depth);
  times(columns, (index) => {
    const left = x + 0.05 + (index * (width - 0.42)) / (columns - 1);
    block(stage, [left, y + 0.3, z, 0.32, height - 0.3, 0.32], white);
    block(stage, [left - 0.07, y, z - 0.07, 0.46, 1, 0.46], housePalette(stage).accent);
  });
}
