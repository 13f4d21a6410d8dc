import { horizonOf } from '../drawing/camera';
import { disc, group, line, pair, shape, type Spot } from '../drawing/markup';
import type { Stage } from '../drawing/stage';

export function cloud(stage: Stage, place: Spot, size: number): string {
  const { cloud: colour } = stage.light;
  const puffs =
    'M-170 0q10-24 50-22a40 40 0 0 1 56-30a56 56 0 0 1 106-4a42 42 0 0 1 64 28q50-2 74 28z';
  return group(
    `translate(${pair(...place)})scale(${size.toFixed(2)})`,
    shape(puffs, stage.gradient([colour, `${colour}30`]), 0.9),
  );
}

export function birds(stage: Stage, place: Spot): string {
  const wings = 'M0 0q8-7 14 2q6-9 14-5M44-20q6-6 11 1q5-7 11-4M58 14q5-5 9 1q4-6 9-3';
  return group(`translate(${pair(...place)})`, line(wings, stage.light.shadow, 2, 0.5));
}

export function sun(stage: Stage, place: Spot): string {
  return disc(place, 300, stage.glow('#fff3cf'), 0.9) + disc(place, 42, '#fffbe8');
}

export function drawSky(stage: Stage): void {
  const { light, random, size } = stage;
  const horizon = horizonOf(stage.camera);
  stage.draw(
    shape(`M0 0H${size[0]}V${Math.round(horizon) + 2}H0z`, stage.gradient([...light.sky])),
  );
  if (light.sunHeight)
    stage.draw(sun(stage, [random(200, 380), horizon * (0.9 - light.sunHeight)]));
  for (const x of [170, 620, 1020]) {
    stage.draw(
      cloud(stage, [x + random(-110, 110), random(100, horizon * 0.6)], random(0.6, 1.35)),
    );
  }
  if (light.lampsOn) stage.draw(shape('M880 60a26 26 0 1 0 30 38a24 24 0 0 1-30-38z', '#fff3d6'));
  else stage.draw(birds(stage, [random(400, 900), random(60, 120)]));
}
