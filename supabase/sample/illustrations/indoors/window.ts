import { group, shape } from '../drawing/markup';
import { times } from '../drawing/numbers';
import {
  areaOutline,
  decal,
  fill,
  grow,
  outline,
  paint,
  rails,
  uprights,
  type Area,
  type Surface,
} from '../drawing/surface';
import { charcoal, white } from '../looks/palettes';
import { leaves } from '../outdoors/foliage';
import { coconutPalm } from '../outdoors/palms';
import { shrub } from '../outdoors/trees';

function drawView(wall: Surface, area: Area): void {
  const { stage } = wall;
  const [x, y, width, height] = area;
  const opening = stage.define(`<clipPath><path d="${areaOutline(wall, area)}"/></clipPath>`);
  fill(wall, [area], stage.gradient([...stage.light.sky]));
  stage.draw(`<g clip-path="url(#${opening})">`);
  decal(
    wall,
    [x + width * 0.55, y],
    group(`scale(${height * 0.12} ${height * 0.09})`, coconutPalm(stage)),
    group('translate(-50 12)scale(.6 .45)', shrub(stage)),
    group('translate(45 14)scale(.55 .42)', shrub(stage, leaves.magenta)),
  );
  stage.draw('</g>');
}

function drawSunlight({ stage, at }: Surface, [x, , width]: Area): void {
  const patches = [0, 0.52].map((start) => {
    const [from, to] = [x + width * start, x + width * (start + 0.46)];
    return outline(stage, [
      at(from, 0, 0.5),
      at(to, 0, 0.5),
      at(to - 0.7, 0, 2.8),
      at(from - 0.7, 0, 2.8),
    ]);
  });
  stage.draw(shape(patches.join(''), '#fff6d6', 0.4));
}

export function drawWindow(wall: Surface, area: Area, louvred = false): void {
  const [x, y, width, height] = area;
  const bright = { ...wall, shade: 0 };
  paint(bright, [grow(area, 0.07), [x - 0.13, y - 0.11, width + 0.26, 0.06]], white);
  drawView(wall, area);
  if (louvred) paint(bright, rails(area, height / 0.14, 0.06), '#eef8f6', 0.55);
  paint(bright, uprights(area, Math.max(2, width / 0.7), 0.045), white);
  if (!wall.stage.light.lampsOn) drawSunlight(wall, area);
}

export function drawCurtains(wall: Surface, [x, y, width, height]: Area, colour: string): void {
  const top = y + height + 0.2;
  const hem = Math.max(0.08, y - 0.6);
  for (const left of [x - 0.36, x + width - 0.08]) {
    paint({ ...wall, shade: 0.1 }, [[left, hem, 0.44, top - hem]], colour);
    paint(
      { ...wall, shade: 0.8 },
      times(4, (fold) => [left + 0.06 + fold * 0.11, hem, 0.04, top - hem]),
      colour,
    );
  }
  paint(wall, [[x - 0.45, top, width + 0.9, 0.03]], charcoal);
}
