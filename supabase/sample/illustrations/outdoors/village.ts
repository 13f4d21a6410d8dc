import { drawWindows, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawWalls } from '../buildings/walls';
import type { Box } from '../drawing/solids';
import type { Stage } from '../drawing/stage';

/** A house seen from afar, painted in the palette that `colours` picks. */
export function drawNeighbour(stage: Stage, walls: Box, colours: number): void {
  const repainted = { ...stage, seed: colours };
  const [, , , width, height] = walls;
  const { front } = drawWalls(repainted, walls);
  const storeys = height > 5 ? [1, 4] : [1];
  drawWindows(
    front,
    storeys.flatMap((up) => row([0.9, up, 1.3, 1.3], width / 2.6, 2.6)),
  );
  drawRoof(repainted, walls, 'hipped');
}
