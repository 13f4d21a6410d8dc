import { drawDoor, drawWindows, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawBalustrade } from '../buildings/verandas';
import { drawWalls } from '../buildings/walls';
import { darken, lighten } from '../drawing/colour';
import { block, slab, type Box } from '../drawing/solids';
import { createStage, type Stage } from '../drawing/stage';
import { fill, frontSurface, levelSurface, paint, stand } from '../drawing/surface';
import { goldenHour } from '../looks/lights';
import { green, laterite, white } from '../looks/palettes';
import { coconutPalm } from '../outdoors/palms';
import { passerBy } from '../outdoors/props';
import { bougainvillea, flameTree, mangoTree, shrub } from '../outdoors/trees';
import { drawNeighbour } from '../outdoors/village';
import { drawDistance } from './distance';

function drawStoreyHouse(stage: Stage): void {
  const walls: Box = [0, 0, 0, 10, 6.4, 7];
  const { front, side } = drawWalls(stage, walls, white);
  const windows = [1.1, 4.1].flatMap((up) => row([0.9, up, 1.8, 1.5], 2, 6.4));
  drawWindows(front, [...windows, [3.9, 3.5, 2.2, 2.1]]);
  drawWindows(side, [[2.4, 4.1, 2.4, 1.5]]);
  drawDoor(front, [4.3, 0.2, 1.4, 2.3]);
  slab(stage, [3.1, 3.1, -1.2, 3.8, 0.28, 1.2], 1.2);
  drawBalustrade(frontSurface(stage, [3.1, 3.38, -1.2]), 3.8, 'glass');
  drawRoof(stage, walls, 'hipped');
}

function drawStreet(stage: Stage): void {
  const ground = levelSurface(stage);
  fill(
    ground,
    [[-90, -32, 130, 28]],
    stage.gradient([lighten(laterite, 0.15), darken(laterite, 0.4)]),
  );
  fill(
    ground,
    [
      [-90, -8, 130, 1],
      [-90, -12, 130, 1],
    ],
    white,
    0.14,
  );
  for (const [x, width] of [
    [-23, 26],
    [7, 14],
  ] as const) {
    const { front } = block(stage, [x, 0, -4, width, 1.1, 0.3], white);
    paint(front, [[0, 0, width, 0.25], ...row([0, 0, 0.45, 1.4], width / 3.2 + 1, 3.2)], '#d9a273');
  }
  paint(
    frontSurface(stage, [3, 0, -4]),
    [...row([0.2, 0, 0.12, 1.4], 11, 0.35), [0, 0, 4, 0.5], [0, 1.3, 4, 0.1]],
    green,
  );
  for (const x of [-15, 0, 10]) stand(stage, [x, 1.1, -4.2], bougainvillea(stage), x ? -1 : 1.2);
  for (const x of [-42, -38, -34, -30.5, -27, -23.5])
    stand(stage, [x, 0, -4.2], shrub(stage), stage.random(1.5, 2.2));
  stand(stage, [-3.6, 0, -8], passerBy(stage, green));
}

/** The home page's picture: calm sky at the upper left, where the heading sits. */
export function drawNeighbourhood(): string {
  const look = { variant: 0, light: goldenHour, seed: 0, mirrored: false };
  const camera = { turn: 16, distance: 60, eye: 3.2, zoom: 33, origin: [1100, 572] } as const;
  // Whole pixels keep the file small enough for a first visit on a slow connection.
  const stage = { ...createStage(look, camera, [1600, 640]), precision: 0 };
  drawDistance(stage);
  stand(stage, [-5.6, 0, 9], flameTree(stage), 1.25);
  stand(stage, [12, 0, 10], mangoTree(stage), 1.3);
  stand(stage, [6, 0, 10], coconutPalm(stage), -1.65);
  stand(stage, [-19, 0, 8], coconutPalm(stage), 0.8);
  drawNeighbour(stage, [-14.6, 0, 0, 8.4, 3.1, 6], 4);
  drawStoreyHouse(stage);
  stand(stage, [12.6, 0, -2], coconutPalm(stage), 1.15);
  drawStreet(stage);
  return stage.toSvg();
}
