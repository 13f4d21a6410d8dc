import { darken, lighten } from '../drawing/colour';
import { dabs } from '../drawing/markup';
import { times } from '../drawing/numbers';
import { block } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import { decal, fill, levelSurface, paint, rails, uprights, type Area } from '../drawing/surface';
import { concrete, laterite, white } from '../looks/palettes';
import { scatter } from './foliage';

export function drawPaving(stage: Stage, area: Area, colour = '#e6d5ba'): void {
  const ground = levelSurface(stage);
  paint(ground, [area], colour);
  paint(
    ground,
    [...uprights(area, area[2] / 1.1, 0.04), ...rails(area, area[3] / 1.1, 0.06)],
    darken(colour, 0.14),
  );
}

/** A road across the picture, from its far edge towards the viewer. */
export function drawLateriteRoad(stage: Stage, edge: number): void {
  const { random } = stage;
  const ground = levelSurface(stage);
  paint(ground, [[-90, edge - 40, 180, 40]], laterite);
  paint(
    ground,
    [
      [-90, edge - 2.2, 180, 0.7],
      [-90, edge - 4.2, 180, 0.7],
    ],
    lighten(laterite, 0.16),
  );
  paint(
    ground,
    times(26, () => [random(-20, 20), edge - random(0.3, 8), random(0.6, 3), 0.07]),
    darken(laterite, 0.14),
  );
  decal(
    ground,
    [2, edge - 3],
    dabs(scatter(random, 50, [0, 0], [1400, 250]), stage.tone(lighten(laterite, 0.35)), 9),
  );
}

export function drawTarredRoad(stage: Stage, edge: number): void {
  const ground = levelSurface(stage);
  paint(ground, [[-90, edge - 40, 180, 40]], concrete);
  block(stage, [-60, 0, edge - 1.3, 90, 0.1, 0.2], white);
  fill(ground, [[-90, edge - 40, 180, 38.7]], stage.tone('#6f7078'));
  paint(
    ground,
    times(20, (index) => [index * 4 - 40, edge - 5.2, 2, 0.16]),
    white,
    0.85,
  );
}

export function drawRoad(stage: Stage, edge: number): void {
  if (stage.seed % 2) drawLateriteRoad(stage, edge);
  else drawTarredRoad(stage, edge);
}
