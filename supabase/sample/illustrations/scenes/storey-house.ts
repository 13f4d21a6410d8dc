import { drawApproach, drawGrounds, streetCamera } from '../buildings/grounds';
import { drawDoor, drawGlazing, drawShutter, drawWindows, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawBalcony, drawVeranda } from '../buildings/verandas';
import { drawStonework, drawWalls } from '../buildings/walls';
import { cycle } from '../drawing/numbers';
import type { Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { paint, stand } from '../drawing/surface';
import { housePalette, timber, white } from '../looks/palettes';
import { drawFlowerBed } from '../outdoors/garden';
import { bougainvillea } from '../outdoors/trees';

function drawWing(stage: Stage): void {
  const { variant } = stage;
  const wing: Box = [-6, 0, -1.6, 4.6, 6.4, 1.6];
  const { front } = drawWalls(stage, wing);
  if (variant % 2) {
    drawStonework(front, [0.7, 0, 3.2, 6], housePalette(stage).accent);
    drawGlazing(front, [
      [1.4, 0.9, 1.8, 1.9],
      [1.4, 3.5, 1.8, 2.1],
    ]);
  } else {
    paint(front, [[0, 3.1, 4.6, 0.22]], white);
    drawWindows(front, [
      [1, 1.1, 2.6, 1.5],
      [1, 4.1, 2.6, 1.5],
    ]);
  }
  drawRoof(stage, wing, variant % 3 ? 'hipped' : 'gabled', 2.7);
}

export function drawStoreyHouse(look: Look): Stage {
  const stage = createStage(look, streetCamera(look, 52, 625));
  const { variant } = look;
  const hasWing = variant !== 2;
  drawGrounds(stage, 0, 1.12);

  const walls: Box = [-6, 0, 0, 11.5, 6.4, 7.5];
  const { front, side } = drawWalls(stage, walls);
  paint(side, [[0, 3.1, 7.5, 0.22]], white);
  for (const up of [1.1, 4.1]) {
    drawWindows(
      front,
      [
        [1.2, up, 2.2, 1.5],
        [8.7, up, 1.9, 1.5],
      ],
      !hasWing,
    );
    drawWindows(side, row([1.2, up, 1.5, 1.5], 2, 3.4), !hasWing);
  }
  drawDoor(front, [5.9, 0.3, 1.5, 2.3]);
  drawGlazing(front, [[5.5, 3.4, 2.3, 2.2]]);
  drawRoof(stage, walls, 'hipped');
  if (hasWing) drawWing(stage);

  const [left, width] = hasWing ? [-1.4, variant % 3 === 1 ? 4 : 6.9] : [-6, 11.5];
  drawVeranda(stage, [left, 0, -1.4, width, 3.1, 1.4], Math.round(width / 3) + 1);
  drawBalcony(
    stage,
    [left, 3.1, -1.4, width, 0.28, 1.4],
    cycle(['bars', 'glass', 'breeze-block'] as const, variant),
  );
  if (variant > 2) stand(stage, [left + width - 0.8, 4, -1.5], bougainvillea(stage), 0.85);
  if (variant % 3 === 1) {
    const garage: Box = [5.5, 0, -0.6, 3.6, 2.9, 5];
    drawShutter(drawWalls(stage, garage).front, [0.4, 0, 2.8, 2.3], timber);
    drawRoof(stage, garage, 'flat');
  }
  drawFlowerBed(stage, [-5.8, 0, -2.5], 4.4);
  drawApproach(stage, 0);
  return stage;
}
