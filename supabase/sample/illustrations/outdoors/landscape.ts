import { horizonOf } from '../drawing/camera';
import { mix } from '../drawing/colour';
import { line, pair, shape } from '../drawing/markup';
import { round, times } from '../drawing/numbers';
import type { Stage } from '../drawing/stage';
import { scatter } from './foliage';
import { drawSky } from './sky';

/** A colour seen through air: 0 is close by, 1 is lost in the sky. */
export function hazy(stage: Stage, colour: string, distance: number): string {
  return mix(stage.tone(colour, 0.3), mix(stage.light.sky[1], stage.light.sky[2], 0.5), distance);
}

function hills(stage: Stage, base: number, height: number, distance: number): string {
  const { random } = stage;
  const crests = times(5, (index) => {
    const y = base - (index % 2 ? random(0.75, 1) : random(0.25, 0.5)) * height;
    return `S${pair(index * 300 - 130, y)} ${pair(index * 300, y)}`;
  });
  return shape(
    `M-300 ${round(base)}${crests.join('')}V${round(base)}z`,
    hazy(stage, '#3c7a74', distance),
  );
}

export function treeLine(stage: Stage, base: number, height: number, distance: number): string {
  const { random, size } = stage;
  const step = height * 0.8;
  const crowns = times(
    size[0] / step + 2,
    (index) =>
      `A${pair(step * 0.55, step * 0.5)} 0 0 1 ${pair(index * step + random(-0.3, 0.3) * step, base - random(0.35, 0.8) * height)}`,
  );
  return shape(
    `M-60 ${round(base)}${crowns.join('')}V${round(base)}z`,
    hazy(stage, '#2f7350', distance),
  );
}

/** Sky, hills, far trees and the ground: what every outdoor scene starts from. */
export function drawLandscape(stage: Stage, ground = '#7fae4c'): void {
  const horizon = horizonOf(stage.camera);
  drawSky(stage);
  stage.draw(
    hills(stage, horizon + 2, stage.variant % 2 ? 90 : 150, 0.74),
    hills(stage, horizon + 2, 80, 0.6),
    shape(
      `M0 ${round(horizon)}H1200V800H0z`,
      stage.gradient([hazy(stage, ground, 0.4), stage.tone(ground), stage.tone(ground, 0.55)]),
    ),
    treeLine(stage, horizon + 8, 36, 0.48),
    treeLine(stage, horizon + 26, 50, 0.28),
  );
}

export function drawGrassTufts(stage: Stage, top: number, colour = '#3f7f3f'): void {
  const spots = scatter(stage.random, 46, [600, 800], [760, 800 - top]);
  const tufts = spots.map(([x, y]) => `M${pair(x, y)}l-6-9m6 9l1-13m-1 13l8-8`);
  stage.draw(line(tufts.join(''), stage.tone(colour), 2.2, 0.55));
}
