import { darken, lighten } from '../drawing/colour';
import { shape } from '../drawing/markup';
import { times } from '../drawing/numbers';
import type { Stage } from '../drawing/stage';
import { fill, levelSurface, paint, type Area, type Surface } from '../drawing/surface';
import { roomPalette, white } from '../looks/palettes';
import type { RoomPlan, Side } from './plan';

export const ceiling = 2.9;

function floorColour(stage: Stage, { isTiled }: RoomPlan): string {
  return isTiled ? lighten(roomPalette(stage).floor, 0.3) : '#c8935c';
}

/** The ceiling is all that lies above the horizon, and the floor all below, until walls cover them. */
export function drawCeilingAndFloor(stage: Stage, plan: RoomPlan): void {
  const [width, height] = stage.size;
  const half = (top: number, colours: string[]) =>
    shape(`M0 ${top}h${width}v${height / 2}H0z`, stage.gradient(colours));
  const floor = floorColour(stage, plan);
  stage.draw(
    half(0, [white, white, stage.tone(white, 0.6), stage.tone(white, 0.6)]),
    half(height / 2, [darken(floor, 0.3), darken(floor, 0.08), floor, floor]),
  );
}

/** The joints that run from the middle of the room to this wall. Boards run one way only. */
export function drawJoints({ stage }: Surface, plan: RoomPlan, side: Side): void {
  if (!plan.isTiled && (side === 'left' || side === 'right')) return;
  const { reach } = plan;
  const spacing = plan.isTiled ? 0.6 : 0.2;
  const count = 2 * Math.round(reach / spacing);
  const joints = times(count, (index): Area => {
    const across = reach + (index + 0.5 - count / 2) * spacing;
    return [across - 0.004, -reach, 0.008, reach];
  });
  paint(levelSurface(stage), joints, darken(floorColour(stage, plan), 0.5), 0.3);
}

export function drawWall(wall: Surface, { reach }: RoomPlan, side: Side): void {
  const { stage } = wall;
  const { shadow } = stage.light;
  const palette = roomPalette(stage);
  // A little wider than the room, so that no hairline shows in a corner.
  const band = (up: number, height: number): Area => [-0.004, up, reach * 2 + 0.008, height];

  paint(wall, [band(0, ceiling)], side === 'ahead' ? palette.feature : palette.wall);
  paint(wall, [band(0, 0.11), band(ceiling - 0.09, 0.09)], white);
  const corners = [`${shadow}30`, `${shadow}08`, `${shadow}00`, `${shadow}06`, `${shadow}1c`];
  fill(wall, [band(0, ceiling)], stage.gradient(corners, [1, 0]));
}
