import { seededRandom } from '../drawing/numbers';
import { createStage, type Stage } from '../drawing/stage';
import { frontSurface, type Surface } from '../drawing/surface';
import { indoorLight, lights } from '../looks/lights';
import { drawDoorway } from './doorway';
import { drawDownlights } from './overhead';
import { headings, type RoomPlan, type Side } from './plan';
import { drawCeilingAndFloor, drawJoints, drawWall } from './shell';
import { panoramaSize, sphereLens } from './sphere';

const eye = 1.5;
const shades: Record<Side, number> = { ahead: 0.05, right: 0.2, behind: 0.1, left: 0.25 };

// The wall behind lies across the picture's seam, so it is drawn at both ends.
const views: [Side, number][] = [
  ['behind', -headings.behind],
  ['behind', headings.behind],
  ['left', headings.left],
  ['right', headings.right],
  ['ahead', headings.ahead],
];

/** `home` has the rooms that its doors lead to. */
export function drawPanorama(plan: RoomPlan, home: RoomPlan[]): Stage {
  const { reach, seed } = plan;
  const look = { variant: 0, light: indoorLight(lights[0]), seed, mirrored: false };
  const camera = { turn: 0, distance: reach, eye, zoom: 1, origin: [0, 0] as const };
  const stage = createStage(look, camera, panoramaSize);

  function onEachWall(draw: (wall: Surface, side: Side) => void): void {
    for (const [side, heading] of views) {
      const lens = sphereLens([reach, eye, -reach], heading);
      const facing = { ...stage, camera: { ...camera, lens }, random: seededRandom(seed) };
      draw({ ...frontSurface(facing, [0, 0, 0]), shade: shades[side] }, side);
    }
  }

  drawCeilingAndFloor(stage, plan);
  onEachWall((wall, side) => drawJoints(wall, plan, side));
  onEachWall((wall, side) => {
    drawWall(wall, plan, side);
    drawDownlights(wall.stage, reach);
    for (const { to, at } of plan.doorways.filter((doorway) => doorway.side === side)) {
      drawDoorway(wall, at, home.find(({ name }) => name === to)?.seed ?? seed);
    }
  });
  onEachWall((wall, side) => plan.furnish[side](wall));
  return stage;
}
