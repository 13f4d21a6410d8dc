import { darken, lighten } from '../drawing/colour';
import { cycle, times } from '../drawing/numbers';
import { createStage, type Look } from '../drawing/stage';
import {
  fill,
  frontSurface,
  levelSurface,
  paint,
  rails,
  sideSurface,
  uprights,
  type Area,
  type Surface,
} from '../drawing/surface';
import { indoorLight } from '../looks/lights';
import { roomPalette, white } from '../looks/palettes';

const ceiling = 2.9;
const floorArea: Area = [0, -9, 9, 9];

function drawFloor(floor: Surface, tiled: boolean): void {
  const { stage } = floor;
  const colour = tiled ? lighten(roomPalette(stage).floor, 0.35) : roomPalette(stage).floor;
  paint(floor, [floorArea], colour);
  if (tiled) {
    paint(
      floor,
      [...uprights(floorArea, 15, 0.012), ...rails(floorArea, 15, 0.016)],
      darken(colour, 0.16),
    );
  } else {
    const boards = times(70, (): Area => [
      Math.floor(stage.random(0, 36)) * 0.2,
      stage.random(-6, -1.4),
      0.2,
      1.4,
    ]);
    paint(floor, boards, lighten(colour, 0.12));
    paint(floor, uprights(floorArea, 45, 0.008), darken(colour, 0.2));
  }
}

/**
 * The corner of an empty room. The back wall runs right from the origin;
 * positions on the side wall are negative, counted from the corner towards the viewer.
 */
export function createRoom(look: Look, { zoom = 172, tiled = look.seed % 2 === 0 } = {}) {
  const turn = cycle([24, 17, 30, 20, 27, 15], look.variant);
  const stage = createStage(
    { ...look, light: indoorLight(look.light) },
    { turn, distance: 9, eye: 1.6, zoom, origin: [105 + turn * 7, 320 + zoom * 1.5] },
  );
  const { wall, feature } = roomPalette(stage);
  const back = frontSurface(stage, [0, 0, 0]);
  const side = { ...sideSurface(stage, [0, 0, 0]), shade: 0.25 };
  const floor = levelSurface(stage);
  const { shadow } = stage.light;

  paint({ ...levelSurface(stage, [0, ceiling, 0]), shade: 0.3 }, [floorArea], white);
  drawFloor(floor, tiled);
  for (const [face, start, colour] of [
    [back, 0, feature],
    [side, -9, wall],
  ] as const) {
    paint(face, [[start, 0, 9, ceiling]], colour);
    paint(
      face,
      [
        [start, 0, 9, 0.11],
        [start, ceiling - 0.09, 9, 0.09],
      ],
      white,
    );
  }
  fill(
    back,
    [[0, 0, 9, ceiling]],
    stage.gradient(['#fff6dc30', `${shadow}14`, `${shadow}44`], [1, 0]),
  );
  fill(side, [[-1.2, 0, 1.2, ceiling]], stage.gradient([`${shadow}00`, `${shadow}1c`], [1, 0]));
  return { stage, back, side, floor };
}
