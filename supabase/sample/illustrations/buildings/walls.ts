import { darken, lighten } from '../drawing/colour';
import { times } from '../drawing/numbers';
import { block, castShadow, type Box } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import { fill, paint, rails, shadow, uprights, type Area, type Surface } from '../drawing/surface';
import { housePalette, timber, white } from '../looks/palettes';

/** A building's walls, with a painted plinth and the shade of the eaves. */
export function drawWalls(stage: Stage, walls: Box, colour: string = housePalette(stage).wall) {
  const [, y, , width, height, depth] = walls;
  if (y === 0) castShadow(stage, walls);
  const faces = block(stage, walls, colour);
  const falloff = stage.gradient([`${stage.light.shadow}00`, `${stage.light.shadow}16`], [1, 1]);
  for (const [face, length] of [
    [faces.front, width],
    [faces.side, depth],
  ] as const) {
    fill(face, [[0, 0, length, height]], falloff);
    if (y === 0) paint(face, [[0, 0, length, 0.5]], housePalette(stage).accent);
    shadow(face, [[0, height - 0.42, length, 0.42]], 0.22);
  }
  return faces;
}

export function drawStonework(wall: Surface, area: Area, colour: string): void {
  const [x, y, width, height] = area;
  const { random } = wall.stage;
  const stones = () =>
    times(width * height * 2.4, (): Area => [
      x + random(0, width - 0.5),
      y + Math.floor(random(0, height / 0.22 - 1)) * 0.22,
      0.5,
      0.19,
    ]);
  paint(wall, [area], colour);
  paint(wall, stones(), lighten(colour, 0.22));
  paint(wall, stones(), darken(colour, 0.15));
}

export function drawSlats(wall: Surface, area: Area, colour = timber, spacing = 0.22): void {
  paint(wall, [area], colour);
  paint(wall, uprights(area, area[2] / spacing, spacing / 4), darken(colour, 0.3));
}

export function drawBreezeBlock(wall: Surface, area: Area): void {
  const [x, y, width, height] = area;
  const [columns, rows] = [Math.round(width / 0.42), Math.round(height / 0.42)];
  const [across, up] = [width / columns, height / rows];
  const holes = times(columns * rows, (index): Area => [
    x + ((index % columns) + 0.18) * across,
    y + (Math.floor(index / columns) + 0.18) * up,
    across * 0.64,
    up * 0.64,
  ]);
  paint(wall, [area], white);
  shadow(wall, holes, 0.62);
  paint(wall, [...uprights(area, columns * 2, 0.04), ...rails(area, rows * 2, 0.04)], white);
}
