import { darken, lighten } from '../drawing/colour';
import { shape } from '../drawing/markup';
import {
  areaOutline,
  fill,
  levelSurface,
  outline,
  paint,
  sideSurface,
  type Area,
  type Surface,
} from '../drawing/surface';
import { gold, roomPalette, white } from '../looks/palettes';

const width = 0.9;
const height = 2.1;

/** An open door, with a glimpse of the room beyond in the palette of `seed`. */
export function drawDoorway(wall: Surface, middle: number, seed: number): void {
  const { stage, at } = wall;
  const beyond = roomPalette({ ...stage, seed });
  const { wood } = roomPalette(stage);
  const left = middle - width / 2;
  const opening: Area = [left, 0, width, height];

  paint({ ...wall, shade: 0.8 }, [[left - 0.1, 0, width + 0.2, height + 0.1]], white);
  paint({ ...wall, shade: 0 }, [[left - 0.085, 0, width + 0.17, height + 0.085]], white);
  fill(wall, [opening], stage.gradient([darken(beyond.feature, 0.15), beyond.feature]));

  const clip = stage.define(`<clipPath><path d="${areaOutline(wall, opening)}"/></clipPath>`);
  stage.draw(`<g clip-path="url(#${clip})">`);
  paint(levelSurface(stage), [[left - 3, 0, 7, 2.4]], beyond.floor);
  const skirting = [at(left - 3, 0, -2.4), at(left + 4, 0, -2.4)];
  skirting.push(at(left + 4, 0.11, -2.4), at(left - 3, 0.11, -2.4));
  stage.draw(shape(outline(stage, skirting), white));
  for (const hinge of [left, left + width]) {
    const leaf = { ...sideSurface(stage, [hinge, 0, 0]), shade: 0.4 };
    paint(leaf, [[0, 0, 0.14, height]], white);
    if (hinge !== left) continue;
    paint(leaf, [[0.14, 0, 0.8, height]], wood);
    const panels = [0.2, 1.15].map((up): Area => [0.26, up, 0.56, 0.75]);
    paint(leaf, panels, lighten(wood, 0.12));
    paint(leaf, [[0.76, 1.02, 0.13, 0.03]], gold);
  }
  stage.draw('</g>');
}
