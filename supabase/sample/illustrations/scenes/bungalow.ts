import { drawApproach, drawGrounds, streetCamera } from '../buildings/grounds';
import { drawDoor, drawWindows, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawVeranda } from '../buildings/verandas';
import { drawStonework, drawWalls } from '../buildings/walls';
import { cycle } from '../drawing/numbers';
import type { Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { shadow, stand } from '../drawing/surface';
import { clay, housePalette } from '../looks/palettes';
import { drawFlowerBed } from '../outdoors/garden';
import { pottedPalm } from '../outdoors/palms';

export function drawBungalow(look: Look): Stage {
  const stage = createStage(look, streetCamera(look, 60, 590));
  const { variant } = look;
  const louvred = variant % 3 !== 1;
  const wingForm = cycle(
    ['gabled', 'hipped', undefined, 'gabled', 'hipped', 'gabled'] as const,
    variant,
  );
  drawGrounds(stage, 0.4);

  const { front, side } = drawWalls(stage, [-6.5, 0, 1.4, 13, 3.3, 6]);
  drawWindows(front, [...row([1, 1.15, 1.7, 1.4], 2, 3.6), [10.2, 1.15, 2, 1.4]], louvred);
  drawWindows(side, row([0.9, 1.15, 1.4, 1.4], 2, 2.8), louvred);
  drawDoor(front, [7.9, 0.3, 1.3, 2.3]);
  shadow(front, [[0, 2.2, 13, 1.1]], 0.18);
  drawVeranda(stage, [-6.5, 0, 0, 13, 3.3, 1.4], 5);
  drawRoof(stage, [-6.5, 0, 0, 13, 3.3, 7.4], 'hipped');

  if (wingForm) {
    const wing: Box = [-6.5, 0, -2, variant > 2 ? 5.6 : 4.6, 3.3, 2];
    const face = drawWalls(stage, wing).front;
    if (variant % 2) drawStonework(face, [0, 0, wing[3], 2.85], housePalette(stage).accent);
    drawWindows(
      face,
      variant > 2 ? row([0.8, 1.1, 1.5, 1.5], 2, 2.5) : [[1, 1.1, 2.6, 1.5]],
      louvred,
    );
    drawRoof(stage, wing, wingForm, wing[3] / 2 + 0.4);
  }
  if (variant === 2 || variant === 5) {
    const porch: Box = [0.2, 0, -2, 3.8, 3.3, 2];
    drawVeranda(stage, porch, 2);
    drawRoof(stage, porch, 'gabled', 2.3);
  }
  drawFlowerBed(stage, [-6.2, 0, -2.8], 5);
  stand(stage, [4.9, 0, -0.8], pottedPalm(stage, clay), 1.2);
  drawApproach(stage, 0.4);
  return stage;
}
