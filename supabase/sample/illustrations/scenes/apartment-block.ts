import { drawFrontWall } from '../buildings/boundary';
import { streetCamera } from '../buildings/grounds';
import { drawGlazing, drawWindows, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawBalcony } from '../buildings/verandas';
import { drawBreezeBlock, drawSlats, drawWalls } from '../buildings/walls';
import { cycle, times } from '../drawing/numbers';
import { block, type Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { paint, stand } from '../drawing/surface';
import { housePalette, white } from '../looks/palettes';
import { drawCar } from '../outdoors/car';
import { drawBackTrees, drawNearLeaves, plant } from '../outdoors/garden';
import { drawLandscape } from '../outdoors/landscape';
import { coconutPalm } from '../outdoors/palms';
import { waterTank } from '../outdoors/props';
import { drawPaving, drawRoad } from '../outdoors/roads';
import { drawSkyline } from '../outdoors/skyline';
import { bougainvillea, shrub } from '../outdoors/trees';

function drawFlats(stage: Stage, x: number, storeys: number): void {
  const kind = cycle(['glass', 'bars', 'breeze-block', 'glass'] as const, stage.variant);
  times(storeys - 1, (index) => {
    const floor = (storeys - 1 - index) * 3;
    drawBalcony(stage, [x, floor - 0.1, -1.3, stage.variant % 3 ? 4.2 : 7, 0.3, 1.3], kind);
    const luck = stage.random(0, 1);
    if (luck < 0.3) stand(stage, [x + 1.2, floor + 0.9, -1.4], bougainvillea(stage), 0.75);
    if (luck > 0.7) stand(stage, [x + 3.3, floor + 0.7, -1.4], shrub(stage), 0.7);
  });
}

export function drawApartmentBlock(look: Look): Stage {
  const { variant } = look;
  const storeys = cycle([5, 3, 4, 6, 4, 3], variant);
  const height = storeys * 3 + 0.4;
  const stage = createStage(look, streetCamera(look, 610 / (height + 3.4), 675));
  const pitched = storeys === 3 || variant === 4;
  drawLandscape(stage);
  drawSkyline(stage, 240);
  drawBackTrees(stage, 11, 1.35);
  drawPaving(stage, [-12, -7, 25, 9]);

  const walls: Box = [-9, 0, 0, 18, height, 10];
  if (!pitched) for (const x of [4, 6]) stand(stage, [x, height + 0.5, 1.4], waterTank(stage));
  const { front, side } = drawWalls(stage, walls);
  times(storeys, (index) => {
    const floor = index * 3;
    paint(side, [[0, floor + 2.9, 10, 0.3]], white);
    drawGlazing(front, row([0.9, floor + 0.3, 3, 2.1], 2, 10.4));
    drawWindows(front, row([5, floor + 1, 1.8, 1.4], 2, 10.4), pitched);
    drawWindows(side, row([1.2, floor + 1, 1.6, 1.4], 3, 3), pitched);
  });
  drawRoof(stage, walls, pitched ? 'hipped' : 'flat');
  drawFlats(stage, -8.7, storeys);

  const stairs = block(
    stage,
    [-1.5, 0, -1.5, 3, height + 1.1, 1.5],
    housePalette(stage).accent,
  ).front;
  if (variant % 3 === 0) drawSlats(stairs, [0, 3, 3, height - 1.9]);
  if (pitched) drawBreezeBlock(stairs, [0.6, 3.4, 1.8, height - 3.4]);
  else
    drawGlazing(
      stairs,
      times(storeys - 1, (index) => [0.9, 3.5 + index * 3, 1.2, 2.6]),
    );
  drawGlazing(stairs, [[0.5, 0, 2, 2.4]]);
  drawFlats(stage, 1.7, storeys);

  plant(stage, [-11.5, 0, -4], coconutPalm(stage), -1.1);
  drawRoad(stage, -7.4);
  drawFrontWall(stage, -7, 1);
  drawCar(stage, [8, 0, -10], variant % 2 === 1);
  drawNearLeaves(stage);
  return stage;
}
