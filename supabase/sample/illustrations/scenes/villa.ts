import { drawBackWall } from '../buildings/boundary';
import { streetCamera } from '../buildings/grounds';
import { drawGlazing } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawBalcony } from '../buildings/verandas';
import { drawSlats, drawStonework, drawWalls } from '../buildings/walls';
import { lighten } from '../drawing/colour';
import { line } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { block, slab, type Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { fill, grow, levelSurface, paint, stand, type Area } from '../drawing/surface';
import {
  charcoal,
  clay,
  gold,
  green,
  housePalette,
  lamplight,
  timber,
  white,
} from '../looks/palettes';
import { drawBackTrees, drawFlowerBed, drawNearLeaves, plant } from '../outdoors/garden';
import { drawLandscape } from '../outdoors/landscape';
import { coconutPalm, pottedPalm } from '../outdoors/palms';
import { parasol } from '../outdoors/props';
import { drawPaving } from '../outdoors/roads';
import { bougainvillea } from '../outdoors/trees';

function drawPool(stage: Stage): void {
  const { random, light } = stage;
  const ground = levelSurface(stage);
  const pool: Area = [-4.5, -11, 11, 7];
  paint(ground, [grow(pool, 0.35)], white);
  fill(ground, [pool], stage.gradient(['#7fdcd8', '#1795b4']));
  fill(ground, [[-4.5, -4.4, 11, 0.4]], '#14708c', 0.55);
  const ripples = (count: number) =>
    times(count, (): Area => [random(-4.3, 4.4), random(-10.8, -4.6), random(0.6, 2), 0.11]);
  fill(ground, ripples(26), light.lampsOn ? lamplight : '#ffffff', 0.55);
  fill(ground, ripples(14), '#0f7c9c', 0.4);
}

function lounger(stage: Stage): string {
  return (
    line('M-80 0V-24H60V0M60-24L96-62', stage.tone(timber), 7) +
    line('M-82-35H50L88-74', stage.tone(white), 14)
  );
}

export function drawVilla(look: Look): Stage {
  const camera = streetCamera(look, 55, 585);
  const stage = createStage(look, { ...camera, eye: camera.eye + 0.7 });
  const { variant } = look;
  const render = lighten(housePalette(stage).wall, 0.6);
  const stone = cycle(['#c9a57a', '#8d8f92', '#b98a62'], variant);
  drawLandscape(stage);
  drawBackTrees(stage, 8, 1.1);
  drawBackWall(stage, 10);
  drawPaving(stage, [-8.5, -12.5, 19, 13.5], '#efe2ca');
  drawPool(stage);

  const lower: Box = [-7.5, 0, 0, 15, 3.1, 7];
  const ground = drawWalls(stage, lower, render);
  drawGlazing(
    ground.front,
    [
      [0.8, 0.15, 5, 2.5],
      [9, 0.15, 5.2, 2.5],
    ],
    1.3,
  );
  drawGlazing(ground.side, [[1, 0.15, 4.5, 2.5]], 1.3);
  drawStonework(ground.front, [6.3, 0, 2.2, 3.1], stone);

  const [left, width] = cycle(
    [
      [-7.5, 9.5],
      [-6, 12],
      [-3.5, 11],
    ] as const,
    variant,
  );
  const upper: Box = [left, 3.4, -0.2, width, 3.2, 7];
  slab(stage, [-7.9, 3.1, -0.4, 15.8, 0.35, 7.6], 0.4);
  const storey = drawWalls(stage, upper, render);
  drawSlats(storey.front, [0, 0, 2.6, 3.2]);
  drawGlazing(storey.front, [[3.2, 0.2, width - 3.9, 2.4]], 1.3);
  drawGlazing(storey.side, [[1.2, 1, 4, 1.5]], 1.3);
  drawRoof(stage, upper, variant === 1 || variant === 5 ? 'hipped' : 'flat');
  if (variant === 2 || variant === 3) {
    const tower = block(stage, [-7.9, 0, -1.3, 3, 7.7, 1.1], stone);
    drawStonework(tower.front, [0, 0, 3, 7.7], stone);
    drawGlazing(tower.front, [[1.1, 0.8, 0.8, 6]]);
  }
  drawBalcony(stage, [-4.9, 3.1, -1.3, 12.8, 0.35, 1.1], 'glass');
  stand(stage, [6.8, 4, -1.4], bougainvillea(stage), 0.8);

  drawFlowerBed(stage, [-10, 0, -1.9], 4);
  stand(stage, [0, 0, -1.4], pottedPalm(stage, charcoal), 1.3);
  stand(stage, [8.6, 0, -3.4], parasol(stage, cycle([gold, green, clay], variant)));
  for (const z of [-4.4, -6.4]) stand(stage, [8.2, 0, z], lounger(stage));
  plant(stage, [-8.6, 0, -5], coconutPalm(stage), 0.92);
  drawNearLeaves(stage);
  return stage;
}
