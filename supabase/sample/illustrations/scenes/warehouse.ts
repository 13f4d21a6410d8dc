import { drawBackWall } from '../buildings/boundary';
import { streetCamera } from '../buildings/grounds';
import { drawDoor, drawGlazing, drawShutter, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawSlats, drawWalls } from '../buildings/walls';
import type { Point } from '../drawing/camera';
import { darken } from '../drawing/colour';
import { cycle, times } from '../drawing/numbers';
import { block, castShadow, poolOfShade, type Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { decal, frontSurface, levelSurface, paint, stand, uprights } from '../drawing/surface';
import { charcoal, clay, gold, green, housePalette, timber, white } from '../looks/palettes';
import { wheel } from '../outdoors/car';
import { drawBackTrees, drawNearLeaves } from '../outdoors/garden';
import { drawLandscape } from '../outdoors/landscape';
import { lantern } from '../outdoors/props';

function drawShed(stage: Stage, x: number, width: number): void {
  const { wall, roof } = housePalette(stage);
  const walls: Box = [x, 0, 0, width, 6.4, 18];
  const { front, side } = drawWalls(stage, walls);
  paint(front, uprights([0, 0.5, width, 5.9], width * 2.2, 0.07), darken(wall, 0.12));
  paint(side, uprights([0, 0.5, 18, 5.9], 30, 0.1), darken(wall, 0.12));
  drawGlazing(side, row([1.4, 4.3, 2.8, 1], 4, 4.2));
  drawDoor(side, [2, 0, 1.2, 2.3], roof);
  for (const door of row([(width % 5.5) / 2 + 0.8, 0, 3.9, 4], width / 5.5, 5.5)) {
    const [across] = door;
    paint(front, [[across - 0.2, 0, 4.3, 4.2]], charcoal);
    drawShutter(front, door, roof);
    paint(front, row([across - 0.45, 0, 0.22, 1.1], 2, 4.6), gold);
    drawGlazing(front, [[across, 4.9, 3.9, 0.7]]);
    stand(stage, front.at(across + 2, 4.3), lantern(stage));
  }
  drawRoof(stage, walls, 'gabled');
}

function drawLorry(stage: Stage, [x, y, z]: Point, colour: string): void {
  poolOfShade(stage, [x + 3.6, y, z + 0.8], 7.5, 3);
  block(stage, [x, 0.5, z + 0.1, 6.4, 0.5, 2], charcoal);
  const body = block(stage, [x, 1, z, 4.8, 2.4, 2.2], white);
  paint(body.front, [[0, 0.45, 4.8, 0.35]], colour);
  paint(body.front, [[0, 0.88, 4.8, 0.12]], gold);
  const cab = block(stage, [x + 5, 0.65, z, 1.6, 1.9, 2.1], colour, 0.08);
  paint(cab.front, [[0.45, 0.95, 1.05, 0.75]], '#2c4658');
  paint(
    cab.side,
    [
      [0.12, 0.95, 1.86, 0.78],
      [0.6, 0.2, 0.9, 0.4],
    ],
    '#2c4658',
  );
  paint(cab.side, row([0.12, 0.25, 0.3, 0.22], 2, 1.56), white);
  decal(
    frontSurface(stage, [x, y, z]),
    [0, 0],
    ...[100, 210, 570].map((across) => wheel(stage, [across, -48], 48)),
  );
}

function drawCrates(stage: Stage, x: number, z: number): void {
  castShadow(stage, [x, 0, z, 2.4, 1.4, 1.1]);
  for (const [across, up] of [
    [0, 0],
    [1.25, 0],
    [0.55, 1.05],
  ] as const) {
    const { front } = block(stage, [x + across, up, z, 1.15, 1.03, 1.1], '#d9a868');
    paint(
      front,
      [
        [0, 0, 1.15, 0.14],
        [0.5, 0, 0.14, 1.03],
      ],
      timber,
    );
  }
}

export function drawWarehouse(look: Look): Stage {
  const { variant } = look;
  const [sheds, width] = cycle(
    [
      [1, 17],
      [2, 11.5],
      [1, 13],
      [3, 7],
    ] as const,
    variant,
  );
  const stage = createStage(look, streetCamera(look, sheds > 1 ? 38 : 45, 610));
  const left = (-sheds * width) / 2 - 1;
  drawLandscape(stage, '#cfc6b4');
  drawBackTrees(stage, 12, 1.3);
  drawBackWall(stage, 17);
  paint(levelSurface(stage), row([-12, -9, 0.16, 8], 7, 4), gold);
  const container: Box = [left - 7, 0, -1, 6, 2.6, 2.4];
  const paintwork = cycle([clay, '#2f6fa8', green], variant);
  drawSlats(block(stage, container, paintwork).front, [0.15, 0.15, 5.7, 2.3], paintwork, 0.3);
  times(sheds, (index) => drawShed(stage, left + index * width, width));
  drawCrates(stage, -6.5, -4);
  drawLorry(stage, [variant % 2 ? 3 : 2.5, 0, -7.5], cycle([green, clay, '#2f6fa8'], variant));
  drawNearLeaves(stage);
  return stage;
}
