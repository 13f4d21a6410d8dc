import type { Point } from '../drawing/camera';
import { darken, lighten } from '../drawing/colour';
import { times } from '../drawing/numbers';
import { block, poolOfShade, type Box } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import {
  levelSurface,
  paint,
  shadow,
  sideSurface,
  stand,
  uprights,
  type Area,
} from '../drawing/surface';
import { charcoal, clay, gold, green, roomPalette, white } from '../looks/palettes';
import { cushion } from './decor';

function drawLegs(stage: Stage, [x, , z, width, height, depth]: Box): void {
  poolOfShade(stage, [x + width / 2, 0, z + depth / 2], width * 1.15, depth * 1.3);
  shadow(levelSurface(stage), [[x, z, width + 0.06, depth]], 0.14);
  for (const back of [depth - 0.1, 0.04]) {
    for (const across of [0.05, width - 0.1]) {
      block(
        stage,
        [x + across, 0, z + back, 0.05, height, 0.05],
        darken(roomPalette(stage).wood, 0.25),
      );
    }
  }
}

export function drawTable(stage: Stage, table: Box): void {
  const [x, , z, width, height, depth] = table;
  drawLegs(stage, table);
  block(stage, [x, height - 0.05, z, width, 0.05, depth], roomPalette(stage).wood, 0.01);
}

export function drawCabinet(stage: Stage, cabinet: Box, colour: string, doors: number): void {
  const [, y, , width, height] = cabinet;
  if (y < 0.5) drawLegs(stage, cabinet);
  const { front } = block(stage, cabinet, colour);
  const door = width / doors;
  const handle = y > 1 ? 0.07 : Math.min(height - 0.2, 0.9);
  paint(
    front,
    times(doors, (index): Area => [index * door + 0.05, 0.05, door - 0.1, height - 0.1]),
    lighten(colour, 0.1),
  );
  paint(front, uprights([0, 0, width, height], doors, 0.012), darken(colour, 0.35));
  paint(
    front,
    times(doors, (index): Area => [
      index * door + (index % 2 ? 0.07 : door - 0.09),
      handle,
      0.022,
      0.13,
    ]),
    gold,
  );
}

export function drawSofa(stage: Stage, [x, , z]: Point, seats: number, fabric: string): void {
  const width = seats * 0.72;
  drawLegs(stage, [x - 0.15, 0, z, width + 0.3, 0.18, 0.85]);
  block(stage, [x - 0.1, 0.2, z + 0.7, width + 0.2, 0.62, 0.14], darken(fabric, 0.1), 0.04);
  block(stage, [x - 0.17, 0.18, z, 0.13, 0.44, 0.8], fabric, 0.04);
  block(stage, [x, 0.17, z, width, 0.13, 0.8], darken(fabric, 0.1), 0.03);
  times(seats, (seat) => {
    block(
      stage,
      [x + seat * 0.72 + 0.06, 0.5, z + 0.56, 0.6, 0.4, 0.1],
      lighten(fabric, 0.08),
      0.05,
    );
    block(
      stage,
      [x + seat * 0.72 + 0.05, 0.36, z - 0.02, 0.62, 0.08, 0.56],
      lighten(fabric, 0.12),
      0.04,
    );
  });
  stand(stage, [x + 0.3, 0.48, z + 0.4], cushion(stage, roomPalette(stage).accent), 0.9);
  if (seats > 1) stand(stage, [x + width - 0.36, 0.48, z + 0.4], cushion(stage, charcoal), 0.9);
  block(stage, [x + width + 0.04, 0.18, z, 0.13, 0.44, 0.8], fabric, 0.04);
}

/** A bed with its head against the back wall and a kente runner across its foot. */
export function drawBed(stage: Stage, x: number, width: number): void {
  const { wood, fabric, accent } = roomPalette(stage);
  const tall = stage.variant % 2 && width > 1.4;
  drawLegs(stage, [x, 0, -2.1, width, 0.16, 2]);
  const head = block(
    stage,
    [x - 0.08, 0.15, -0.1, width + 0.16, tall ? 1.15 : 0.95, 0.08],
    tall ? '#e6d3b4' : wood,
    0.03,
  ).front;
  shadow(head, uprights([0, 0, width + 0.16, tall ? 1.15 : 0.95], width * 4, 0.014), 0.2);
  block(stage, [x - 0.02, 0.14, -2.12, width + 0.04, 0.16, 2], wood, 0.01);
  block(stage, [x + 0.03, 0.35, -2.06, width - 0.06, 0.17, 1.9], white, 0.04);
  times(Math.round(width / 0.9), (index) => {
    block(stage, [x + 0.16 + index * 0.88, 0.62, -0.36, 0.62, 0.2, 0.14], white, 0.07);
    stand(stage, [x + 0.52 + index * 0.84, 0.56, -0.58], cushion(stage, accent), 0.8);
  });
  block(stage, [x, 0.3, -2.1, width, 0.25, 1.2], fabric, 0.04);
  block(stage, [x, 0.34, -0.98, width, 0.23, 0.14], lighten(fabric, 0.7), 0.035);
  const runner = levelSurface(stage, [x - 0.04, 0.59, -1.95]);
  const drop = sideSurface(stage, [x + width + 0.04, 0.24, -1.95]);
  paint(runner, [[0, 0, width + 0.08, 0.55]], gold);
  times(width / 0.16, (index) =>
    paint(runner, [[0.05 + index * 0.16, 0.06, 0.09, 0.43]], index % 2 ? green : clay),
  );
  paint(drop, [[0, 0, 0.55, 0.35]], gold);
  paint(
    drop,
    [
      [0.06, 0.06, 0.43, 0.08],
      [0.06, 0.21, 0.43, 0.08],
    ],
    green,
  );
}
