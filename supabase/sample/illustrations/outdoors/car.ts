import type { Point } from '../drawing/camera';
import { darken, lighten } from '../drawing/colour';
import { disc, line, shape, tablet, type Spot } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { poolOfShade } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import { decal, frontSurface, paint, sideSurface } from '../drawing/surface';
import { charcoal, gold, white } from '../looks/palettes';

const saloon = 'M-208-26Q-220-60-206-92L-160-98Q-120-144-70-146H10Q50-144 96-98Q190-92 208-70V-26z';
const estate = 'M-208-26Q-218-80-192-146Q-186-158-160-158H20Q54-156 98-104Q196-98 208-76V-26z';

export function wheel(stage: Stage, centre: Spot, radius: number): string {
  return (
    disc(centre, radius, '#1f2026') +
    disc(centre, radius * 0.56, stage.tone('#d5d8dc')) +
    disc(centre, radius * 0.2, stage.tone(charcoal))
  );
}

/** Parked side-on. Slices of the profile, stacked from the far side, give the body its width. */
export function drawCar(stage: Stage, [x, y, z]: Point, taxi = false): void {
  const colour = taxi
    ? white
    : cycle(['#b8352f', '#f4f2ec', '#2d5f8f', '#c9ccd0', '#1f5c4c'], stage.seed);
  const profile = taxi || stage.seed % 3 === 0 ? saloon : estate;
  const glass = stage.tone('#2c4658');
  poolOfShade(stage, [x + 0.2, y, z + 0.6], 4.6, 2.6);
  times(16, (slice) => {
    const windscreen = slice > 1 && slice < 15 ? line('M54-132L90-100', glass, 13) : '';
    decal(
      frontSurface(stage, [x, y, z + 1.5 - slice / 10]),
      [0, 0],
      shape(profile, stage.tone(lighten(colour, 0.22))),
      windscreen,
    );
  });
  const nose = sideSurface(stage, [x + 2.08, y, z]);
  paint(nose, [[0, 0.26, 1.5, 0.44]], colour);
  paint(nose, [[0.4, 0.42, 0.7, 0.22]], charcoal);
  decal(
    frontSurface(stage, [x, y, z]),
    [0, 0],
    shape(profile, stage.gradient([stage.tone(colour), stage.tone(colour, 0.7)])),
    taxi
      ? shape(
          'M-208-26Q-220-60-206-92L-116-97V-26zM96-98Q190-92 208-70V-26H96z',
          stage.tone(gold),
        ) + tablet([-50, -164], [46, 18], 6, stage.tone(gold))
      : '',
    shape('M-138-98Q-110-134-68-135H-40V-98zM-30-135H8Q40-134 76-98H-30z', glass),
    line('M-35-96V-34M84-92V-40M-20-84h16M-118-84h16', stage.tone(darken(colour, 0.35)), 3),
    line('M178-74l24 6', '#fff3c4', 12),
    line('M-208-78h14', '#d8402f', 12),
    shape('M-174-26a44 48 0 0 1 88 0zM90-26a44 48 0 0 1 88 0z', stage.tone(charcoal, 1)),
    wheel(stage, [-130, -33], 34),
    wheel(stage, [134, -33], 34),
  );
}
