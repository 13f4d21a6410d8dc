import { lighten } from '../drawing/colour';
import { cycle } from '../drawing/numbers';
import { block } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import { frontSurface, paint, rails, shadow, stand, uprights, type Area } from '../drawing/surface';
import { gold, housePalette, white } from '../looks/palettes';
import { lantern } from '../outdoors/props';
import { bougainvillea } from '../outdoors/trees';
import { drawBalustrade } from './verandas';

const gateWidth = 3.6;
const bay = 3.4;

export function drawBackWall(stage: Stage, z: number): void {
  const { front } = block(stage, [-50, 0, z, 90, 1.9, 0.2], lighten(housePalette(stage).wall, 0.2));
  shadow(front, [[0, 0, 90, 1.75], ...uprights([0, 0, 90, 1.75], 28, 0.35)], 0.16);
}

function drawGate(stage: Stage, x: number, z: number): void {
  const gate = frontSurface(stage, [x, 0, z]);
  const area: Area = [0, 0.08, gateWidth, 1.45];
  paint(
    gate,
    [
      ...uprights(area, 22, 0.06),
      ...rails(area, 3, 0.06),
      [0, 0.08, gateWidth, 0.55],
      [0, 1.5, gateWidth, 0.08],
    ],
    housePalette(stage).metal,
  );
  paint(
    gate,
    [
      [0, 0.56, gateWidth, 0.05],
      [gateWidth / 2 - 0.04, 0.08, 0.08, 1.5],
    ],
    gold,
  );
}

/** The street wall of a compound, low enough to show the house, with its gate at `gateX`. */
export function drawFrontWall(stage: Stage, z: number, gateX: number): void {
  const { wall, accent } = housePalette(stage);
  const kind = cycle(['bars', 'breeze-block'] as const, stage.variant >> 1);
  for (let index = -7; index < 5; index += 1) {
    const x = gateX + index * bay + (index > 0 ? gateWidth - bay : 0);
    block(stage, [x - 0.25, 0, z - 0.12, 0.5, 1.6, 0.44], accent);
    block(stage, [x - 0.33, 1.6, z - 0.2, 0.66, 0.1, 0.6], white);
    if (index === 0 || index === 1) stand(stage, [x, 1.7, z], lantern(stage));
    if (index === 0) {
      drawGate(stage, x + 0.15, z);
    } else {
      block(stage, [x + 0.25, 0, z, bay - 0.5, 0.55, 0.2], wall);
      drawBalustrade(frontSurface(stage, [x + 0.25, 0.55, z]), bay - 0.5, kind);
    }
  }
  stand(stage, [gateX - bay * (1.5 + (stage.seed % 2)), 1.4, z - 0.2], bougainvillea(stage), 1.15);
}
