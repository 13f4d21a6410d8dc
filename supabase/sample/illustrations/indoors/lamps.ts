import { disc, line, oval, shape } from '../drawing/markup';
import type { Stage } from '../drawing/stage';
import { charcoal, lamplight, roomPalette } from '../looks/palettes';

function halo(stage: Stage, height: number): string {
  return disc([0, height], 85, stage.glow(lamplight), stage.light.lampsOn ? 0.85 : 0.3);
}

export function tableLamp(stage: Stage): string {
  return (
    halo(stage, -42) +
    oval([0, -14], [10, 14], stage.tone(roomPalette(stage).accent)) +
    shape('M-12-56H12L18-28H-18z', '#fff1cc')
  );
}

export function floorLamp(stage: Stage): string {
  return (
    halo(stage, -150) +
    line('M0-134L-20 0M0-134L20 0M0-134V4', stage.tone(roomPalette(stage).wood), 3) +
    shape('M-17-168H17L24-132H-24z', '#fff1cc')
  );
}

/** Hangs from its anchor on the ceiling. */
export function pendant(stage: Stage): string {
  return [
    halo(stage, 72),
    line('M0 0V46', charcoal, 1.2),
    oval([0, 0], [6, 2], charcoal),
    disc([0, 68], 6, '#fff6d8'),
    shape('M-22 68Q-20 44 0 42Q20 44 22 68z', stage.tone('#dca94f')),
    line('M0 43Q-12 50-13 67M0 43V67M0 43Q12 50 13 67', stage.tone('#a87430'), 1),
  ].join('');
}

/** Hangs from its anchor on the ceiling. */
export function ceilingFan(stage: Stage): string {
  return [
    line('M0 0V26', charcoal, 3),
    oval([0, 1], [8, 3], charcoal),
    shape(
      'M0 28L-68 20Q-78 26-66 30zM0 28L62 14Q76 18 68 24zM0 28L30 42Q20 47 8 44z',
      stage.tone(roomPalette(stage).wood, 0.5),
    ),
    oval([0, 29], [11, 6], charcoal),
    oval([0, 34], [7, 4], '#fff1cc'),
  ].join('');
}
