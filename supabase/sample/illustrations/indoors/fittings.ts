import { darken } from '../drawing/colour';
import { line } from '../drawing/markup';
import { paint, rails, uprights, type Area, type Surface } from '../drawing/surface';

export const steel = '#b9c0c6';

export function drawTiles(wall: Surface, area: Area, colour: string, size: number): void {
  paint(wall, [area], colour);
  paint(
    wall,
    [...uprights(area, area[2] / (size * 2), 0.009), ...rails(area, area[3] / size, 0.009)],
    darken(colour, 0.14),
  );
}

export function tap(colour: string): string {
  return line('M0 0V-24a8 8 0 0 0-16 0v4M0-7h7', colour, 3);
}
