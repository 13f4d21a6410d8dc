import { streetCamera } from '../buildings/grounds';
import { drawGlazing, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawVeranda } from '../buildings/verandas';
import { drawStonework, drawWalls } from '../buildings/walls';
import { lighten } from '../drawing/colour';
import { cycle, times } from '../drawing/numbers';
import { block, type Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { fill, paint, rails, stand, type Area, type Surface } from '../drawing/surface';
import { housePalette, white } from '../looks/palettes';
import { drawCar } from '../outdoors/car';
import { drawBackTrees, drawFlowerBed, drawNearLeaves, plant } from '../outdoors/garden';
import { drawLandscape } from '../outdoors/landscape';
import { coconutPalm } from '../outdoors/palms';
import { streetLamp } from '../outdoors/props';
import { drawPaving, drawTarredRoad } from '../outdoors/roads';
import { drawSkyline } from '../outdoors/skyline';

function drawCurtainWall(wall: Surface, width: number, storeys: number): void {
  const { stage } = wall;
  const area: Area = [0.3, 0.2, width - 0.6, storeys * 3.2 - 0.4];
  const panes = Math.round(area[2] / 1.5);
  const pane = area[2] / panes;
  drawGlazing(wall, [area], pane);
  const odd = times(storeys * 3, (): Area => [
    0.35 + Math.floor(stage.random(0, panes)) * pane,
    0.2 + Math.floor(stage.random(0, storeys)) * 3.13,
    pane - 0.1,
    3,
  ]);
  fill(wall, odd, stage.light.lampsOn ? '#4a4a7c' : stage.light.sky[1], 0.35);
  if (stage.variant % 2) paint(wall, rails([0, -0.3, width, storeys * 3.2], storeys, 0.8), white);
  else paint(wall, rails(area, storeys, 0.18), housePalette(stage).metal);
}

export function drawOffice(look: Look): Stage {
  const { variant } = look;
  const storeys = cycle([4, 3, 6, 5, 3, 4], variant);
  const height = storeys * 3.2;
  const stage = createStage(look, streetCamera(look, 620 / (height + 4.2), 660));
  const { wall, accent } = housePalette(stage);
  drawLandscape(stage);
  drawSkyline(stage, 340);
  drawBackTrees(stage, 12, 1.2);
  drawPaving(stage, [-13, -6, 28, 8], '#e2ddd2');
  drawTarredRoad(stage, -6);

  const core = drawWalls(stage, [-10, 0, -0.8, 4, height + 1.8, 9], accent).front;
  drawStonework(core, [0, 0, 4, height + 1.8], accent);
  drawGlazing(
    core,
    times(storeys, (index) => [1.5, 0.8 + index * 3.2, 1, 2.3]),
  );
  const floors: Box = [-6, 0, 0, 15, height, 10];
  const { front, side } = drawWalls(stage, floors, lighten(wall, 0.6));
  drawCurtainWall(front, 15, storeys);
  drawCurtainWall(side, 10, storeys);
  if (variant % 4 === 0) {
    for (const [x] of row([-4.6, 0, 0, 0], 10, 1.48))
      block(stage, [x, 3.4, -0.5, 0.18, height - 3.4, 0.5], white);
  }
  drawRoof(stage, [-5.45, 0, 0, 14.2, height, 10], 'flat');

  const canopy: Box = [-2, 0, -3, 6.5, 3.2, 2.5];
  drawVeranda(stage, canopy, 2);
  drawRoof(stage, canopy, 'flat');
  for (const x of [-10, 6]) drawFlowerBed(stage, [x, 0, -3], 5.5, 0.9);
  plant(stage, [12, 0, -2], coconutPalm(stage), 1.05);
  stand(stage, [-9, 0, -6.6], streetLamp(stage));
  drawCar(stage, [-2, 0, -9.6]);
  drawCar(stage, [8, 0, -10], true);
  drawNearLeaves(stage);
  return stage;
}
