import type { Camera } from '../drawing/camera';
import { cycle } from '../drawing/numbers';
import type { Look, Stage } from '../drawing/stage';
import { levelSurface, paint, stand } from '../drawing/surface';
import { drawCar } from '../outdoors/car';
import { drawBackTrees, drawFlowerBed, drawNearLeaves, plant } from '../outdoors/garden';
import { drawGrassTufts, drawLandscape } from '../outdoors/landscape';
import { plantain } from '../outdoors/palms';
import { tankOnStand } from '../outdoors/props';
import { drawPaving, drawRoad } from '../outdoors/roads';
import { drawBackWall, drawFrontWall } from './boundary';
import { row } from './openings';

export function streetCamera({ variant }: Look, zoom: number, baseline = 610): Camera {
  const turn = cycle([24, 14, 30, 20, 9, 27], variant);
  const eye = cycle([2.9, 2.2, 3.2, 2, 3, 2.4], variant) * (55 / zoom) ** 0.6;
  return { turn, eye, zoom, distance: 1600 / zoom, origin: [590 - turn * 2, baseline] };
}

/** What lies behind and under a house. Its drive starts at `driveX`. */
export function drawGrounds(stage: Stage, driveX: number, treeSize = 1): void {
  drawLandscape(stage);
  drawBackTrees(stage, 7 * treeSize, treeSize);
  drawBackWall(stage, 10);
  paint(levelSurface(stage), row([-31, -30, 1.5, 39], 18, 3), '#d6e67e', 0.14);
  drawGrassTufts(stage, 640);
  drawPaving(stage, [driveX, -30, 3.7, 30]);
  stand(stage, [8.4 * treeSize, 0, 7.5], tankOnStand(stage), treeSize);
}

/** Even variants see the house from the street, odd ones from its own lawn. */
export function drawApproach(stage: Stage, driveX: number): void {
  plant(stage, [-9.4, 0, -1.5], plantain(stage), 0.95);
  if (stage.variant % 2) {
    drawPaving(stage, [driveX + 3.7, -7.4, 9, 3.4]);
    drawFlowerBed(stage, [driveX + 4.6, 0, -3], 4, 0.75);
    if (stage.variant !== 3) drawCar(stage, [driveX + 6.4, 0, -6.6]);
  } else {
    drawRoad(stage, -7.4);
    drawFrontWall(stage, -7, driveX);
    if (stage.variant === 2) drawCar(stage, [driveX + 8, 0, -9.6], true);
  }
  drawNearLeaves(stage);
}
