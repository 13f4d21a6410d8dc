import { disc, group, line, oval, shape, tablet } from '../drawing/markup';
import type { Stage } from '../drawing/stage';
import { charcoal, gold, lamplight, timber, white } from '../looks/palettes';

export function waterTank(stage: Stage): string {
  const plastic = stage.gradient([stage.tone('#5b626c'), stage.tone('#1d2026')], [1, 0]);
  return [
    shape('M-72 0V-110Q-70-152-24-160V-172H24V-160Q70-152 72-110V0z', plastic),
    line('M-70-30H70M-70-66H70M-70-102H70', stage.tone('#78808a'), 4, 0.6),
  ].join('');
}

export function tankOnStand(stage: Stage): string {
  const steel = stage.tone('#6a5a52', 0.4);
  return [
    line('M-76 0L-64-420M76 0L64-420M-84-420H84', steel, 10),
    line(
      'M-74-10L70-145H-70L66-280H-66L64-416M74-10L-70-145M70-145L-66-280M66-280L-64-416',
      steel,
      4,
    ),
    group('translate(0 -424)', waterTank(stage)),
  ].join('');
}

export function lantern(stage: Stage): string {
  const halo = stage.light.lampsOn ? disc([0, -14], 110, stage.glow(lamplight), 0.8) : '';
  return (
    halo +
    disc([0, -16], 13, stage.light.lampsOn ? '#fff6d8' : stage.tone(white)) +
    line('M-8-2H8', stage.tone(charcoal), 6)
  );
}

export function streetLamp(stage: Stage): string {
  const halo = stage.light.lampsOn ? disc([110, -630], 200, stage.glow(lamplight), 0.8) : '';
  return (
    halo +
    line('M0 0V-580Q0-650 90-650', stage.tone('#4b535a'), 10) +
    line('M84-646h50', stage.tone('#4b535a'), 18) +
    line('M92-634h36', '#fff3c4', 7)
  );
}

export function parasol(stage: Stage, colour: string): string {
  return [
    oval([20, 0], [130, 16], stage.light.shadow, 0.2),
    line('M0 0V-250', stage.tone(timber), 6),
    shape('M-140-196Q-90-256 0-266Q90-256 140-196Q0-184-140-196z', stage.tone(colour)),
    shape('M0-266Q-60-244-86-192L-30-190zM0-266Q60-244 86-192L30-190z', stage.tone(white)),
  ].join('');
}

export function basin(stage: Stage, colour: string): string {
  return (
    shape('M-36-26H36L26 0H-26z', stage.tone(colour, 0.3)) +
    oval([0, -26], [38, 7], stage.tone(colour))
  );
}

export function fruitStall(stage: Stage): string {
  const heap = (x: number, colour: string) =>
    group(
      `translate(${x} -88)`,
      ...[
        [-16, -8],
        [0, -8],
        [16, -8],
        [-8, -21],
        [8, -21],
        [0, -34],
      ].map(([across = 0, up = 0], index) =>
        disc([across, up], 9, stage.tone(colour, (index % 3) * 0.25)),
      ),
    );
  return [
    line('M-74 0V-80M74 0V-80M-74-30H74', stage.tone(timber, 0.6), 7),
    heap(-56, '#dd4430'),
    heap(0, gold),
    heap(56, '#8dbb45'),
    tablet([-90, -90], [180, 22], 3, stage.tone(timber)),
  ].join('');
}

/** A woman with a basin on her head, in a wrapper of printed cloth. */
export function passerBy(stage: Stage, cloth: string): string {
  const skin = stage.tone('#6e4229');
  return [
    oval([10, 0], [40, 6], stage.light.shadow, 0.25),
    line(
      'M-7-30L-12-3h7M8-30L13-3h8M0-146V-132M-15-128L-23-102-19-82M15-130L30-150 22-176',
      skin,
      7,
    ),
    shape('M-16-134H16L13-102H-13z', stage.tone(white)),
    shape('M-13-106H13Q25-80 19-26H-19Q-24-80-13-106z', stage.tone(cloth)),
    line('M-18-80L18-88M-19-60L19-68M-18-40L18-48', stage.tone(gold), 4),
    oval([0, -152], [10, 12], skin),
    oval([-1, -162], [12, 7], stage.tone(cloth)),
    group(
      'translate(0 -167)scale(.8)',
      disc([-14, -32], 12, stage.tone(gold)),
      disc([10, -34], 13, stage.tone('#7fb047')),
      basin(stage, '#d5d8dc'),
    ),
  ].join('');
}
