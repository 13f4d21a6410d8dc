import { horizonOf } from '../drawing/camera';
import { line, pair, shape } from '../drawing/markup';
import { round, times } from '../drawing/numbers';
import type { Stage } from '../drawing/stage';
import { hazy, treeLine } from './landscape';

/** Far-off towers on the horizon, from `left` to the picture's right edge. */
export function drawSkyline(stage: Stage, tallest: number, left = 0): void {
  const base = horizonOf(stage.camera);
  const towers = times((stage.size[0] - left) / 84, (index) => ({
    x: left + index * 84 + stage.random(0, 24),
    width: round(stage.random(38, 66)),
    height: round(stage.random(0.35, 1) * tallest),
  }));
  const bodies = towers.map(
    ({ x, width, height }) => `M${pair(x, base)}v${-height}h${width}v${height}z`,
  );
  const sides = towers.map(
    ({ x, width, height }) => `M${pair(x + width, base)}v${-height}l14 5v${height}z`,
  );
  const floors = towers.map(
    ({ x, width, height }) => `M${pair(x + width / 2, base - height + 10)}V${round(base)}`,
  );
  stage.draw(
    shape(bodies.join(''), hazy(stage, '#9fa6c4', 0.66)),
    shape(sides.join(''), hazy(stage, '#6a7098', 0.62)),
    `<g stroke-dasharray="4 9" stroke-linecap="butt">${line(floors.join(''), stage.light.sky[2], 26, 0.5)}</g>`,
    treeLine(stage, base + 26, 60, 0.32),
  );
}
