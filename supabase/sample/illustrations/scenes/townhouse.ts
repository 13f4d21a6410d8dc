import { streetCamera } from '../buildings/grounds';
import { drawDoor, drawGlazing, drawShutter, drawWindows, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawBalcony } from '../buildings/verandas';
import { drawSlats, drawWalls } from '../buildings/walls';
import { mix } from '../drawing/colour';
import { cycle, times } from '../drawing/numbers';
import type { Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { stand } from '../drawing/surface';
import { housePalette, timber } from '../looks/palettes';
import { drawCar } from '../outdoors/car';
import { drawBackTrees, drawFlowerBed, drawNearLeaves, plant } from '../outdoors/garden';
import { drawLandscape } from '../outdoors/landscape';
import { streetLamp } from '../outdoors/props';
import { drawPaving, drawTarredRoad } from '../outdoors/roads';
import { bougainvillea, mastTree } from '../outdoors/trees';

function drawUnit(stage: Stage, x: number, storeys: number, tint: number): void {
  const { wall, accent, metal } = housePalette(stage);
  const form = cycle(['gabled', 'flat', 'hipped'] as const, stage.variant);
  const walls: Box = [x, 0, 0, 5.4, storeys * 3 + 0.2, 8];
  const { front, side } = drawWalls(stage, walls, mix(wall, accent, tint));
  drawShutter(front, [0.4, 0, 2.8, 2.3], form === 'flat' ? '#8b9299' : timber);
  drawDoor(front, [3.8, 0, 1.1, 2.3], metal);
  if (form === 'flat') drawSlats(front, [3.6, 3, 1.8, storeys * 3 - 2.8]);
  times(storeys - 1, (index) => {
    const floor = 3 + index * 3;
    drawGlazing(front, [[0.6, floor + 0.2, 2.4, 2.2]]);
    drawWindows(front, [[4, floor + 0.9, 0.9, 1.5]]);
    drawWindows(side, row([1.4, floor + 0.9, 1.4, 1.4], 2, 3.6));
    drawBalcony(
      stage,
      [x + 0.2, floor - 0.1, -1, 3.2, 0.24, 1],
      form === 'flat' ? 'glass' : 'bars',
    );
  });
  drawRoof(stage, [x + 0.4, 0, 0, 4.6, walls[4], 8], form);
}

export function drawTownhouse(look: Look): Stage {
  const storeys = look.variant % 2 ? 3 : 2;
  const stage = createStage(look, streetCamera(look, storeys === 3 ? 44 : 51, 640));
  const lefts = storeys === 3 ? [-12.4, -7, -1.6, 3.8] : [-8.6, -3.2, 2.2];
  drawLandscape(stage);
  drawBackTrees(stage, 9, 1.15);
  drawTarredRoad(stage, -5);
  for (const x of lefts) drawPaving(stage, [x + 0.2, -5, 3.3, 5]);
  lefts.forEach((x, index) => drawUnit(stage, x, storeys, index % 2 ? 0.45 : 0));
  stand(stage, [(lefts[1] ?? 0) + 1, 3.8, -1.1], bougainvillea(stage), 0.7);
  for (const x of lefts) drawFlowerBed(stage, [x + 4.1, 0, -3], 1, 0.62);
  plant(stage, [10.6, 0, 1], mastTree(stage), 1.1);
  stand(stage, [-7.4, 0, -5.6], streetLamp(stage), 0.85);
  drawCar(stage, [stage.random(1, 7), 0, -8.6]);
  drawNearLeaves(stage);
  return stage;
}
