import { darken, mix } from '../drawing/colour';
import { shape } from '../drawing/markup';
import { times } from '../drawing/numbers';
import {
  fill,
  grow,
  outline,
  paint,
  rails,
  shadow,
  uprights,
  type Area,
  type Surface,
} from '../drawing/surface';
import { gold, housePalette, timber, white } from '../looks/palettes';

export function row([x, y, width, height]: Area, count: number, step: number): Area[] {
  return times(count, (index) => [x + index * step, y, width, height]);
}

/** Glass mirrors the sky by day and glows after dark. */
function drawGlass(wall: Surface, areas: Area[]): void {
  const { stage, at } = wall;
  const reflection = [mix('#24485a', stage.light.sky[0], 0.6), '#27505e'].map((colour) =>
    stage.tone(colour, wall.shade),
  );
  fill(wall, areas, stage.gradient(stage.light.lampsOn ? ['#ffe7a6', '#f6a94e'] : reflection));
  const glints = areas.map(([x, y, width, height]) =>
    outline(stage, [
      at(x, y),
      at(x + width * 0.28, y),
      at(x + width * 0.72, y + height),
      at(x + width * 0.3, y + height),
      at(x, y + height * 0.3),
    ]),
  );
  stage.draw(shape(glints.join(''), '#fff', 0.15));
  shadow(
    wall,
    areas.map(([x, y, width, height]) => [x, y + height - 0.14, width, 0.14]),
  );
}

export function drawGlazing(wall: Surface, areas: Area[], paneWidth = 1): void {
  const { metal } = housePalette(wall.stage);
  paint(
    wall,
    areas.map((area) => grow(area, 0.07)),
    metal,
  );
  drawGlass(wall, areas);
  paint(
    wall,
    areas.flatMap((area) => uprights(area, area[2] / paneWidth, 0.07)),
    metal,
  );
}

export function drawWindows(wall: Surface, areas: Area[], louvred = false): void {
  shadow(
    wall,
    areas.map(([x, y, width]) => [x - 0.08, y - 0.3, width + 0.32, 0.2]),
    0.22,
  );
  paint(
    wall,
    areas.map((area) => grow(area, 0.15)),
    white,
  );
  drawGlass(wall, areas);
  if (louvred)
    paint(
      wall,
      areas.flatMap((area) => rails(area, area[3] / 0.19, 0.05)),
      '#dcebea',
      0.75,
    );
  paint(
    wall,
    areas.flatMap((area) => uprights(area, Math.max(2, area[2] / 0.75), 0.07)),
    white,
  );
}

export function drawDoor(wall: Surface, [x, y, width, height]: Area, colour = timber): void {
  paint(wall, [grow([x, y + 0.1, width, height - 0.1], 0.1)], white);
  paint(wall, [[x, y, width, height]], colour);
  const panels = [0.1, 0.54].flatMap((up) =>
    row([x + width * 0.14, y + height * up, width * 0.3, height * 0.36], 2, width * 0.42),
  );
  paint(wall, panels, darken(colour, 0.22));
  paint(wall, [[x + width * 0.86, y + height * 0.42, 0.06, 0.26]], gold);
}

export function drawShutter(wall: Surface, area: Area, colour: string): void {
  const [x, y, width, height] = area;
  paint(wall, [area], colour);
  paint(wall, rails(area, height / 0.26, 0.05), darken(colour, 0.2));
  shadow(wall, [[x, y + height - 0.3, width, 0.3]]);
}
