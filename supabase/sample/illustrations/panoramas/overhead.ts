import { shape } from '../drawing/markup';
import type { Stage } from '../drawing/stage';
import { outline } from '../drawing/surface';
import { times } from '../drawing/numbers';
import type { Point } from '../drawing/camera';
import { gold } from '../looks/palettes';
import { ceiling } from './shell';

/** Two round lamps set into the ceiling, between the middle of the room and this wall. */
export function drawDownlights(stage: Stage, reach: number): void {
  for (const x of [reach * 0.7, reach * 1.3]) {
    const ring = (radius: number) =>
      times(20, (step): Point => {
        const angle = (step * Math.PI) / 10;
        return [x + radius * Math.cos(angle), ceiling, radius * Math.sin(angle) - reach * 0.35];
      });
    stage.draw(
      shape(outline(stage, ring(0.085)), stage.tone(gold, 0.3)),
      shape(outline(stage, ring(0.068)), '#fffbe8'),
    );
  }
}
