import { line, shape } from '../drawing/markup';
import type { Stage } from '../drawing/stage';
import { clump, leaves, type Leaves } from './foliage';

const bark = '#6b4a38';

export function mangoTree(stage: Stage): string {
  return [
    shape('M-34 0Q-14-120-26-300H24Q14-120 36 0z', stage.tone(bark, 0.5)),
    line('M0-170L-110-330M4-200L110-340', stage.tone(bark, 0.6), 20),
    clump(stage, leaves.deep, [10, -610], [190, 150]),
    clump(stage, leaves.deep, [170, -450], [170, 140]),
    clump(stage, leaves.fresh, [-110, -560], [150, 120]),
    clump(stage, leaves.deep, [-180, -410], [160, 120]),
    clump(stage, leaves.deep, [20, -410], [150, 110]),
  ].join('');
}

/** The flat, spreading crown of a flamboyant; in yellow it passes for a cassia. */
export function flameTree(stage: Stage, blossom: Leaves = leaves.flame): string {
  return [
    shape('M-32 0Q-10-130-22-270H18Q12-120 32 0z', stage.tone(bark, 0.4)),
    line(
      'M-6-250Q-60-380-250-480M4-250Q70-390 240-490M0-260Q20-420-30-580M110-400L120-560',
      stage.tone(bark, 0.5),
      19,
    ),
    clump(stage, leaves.deep, [-230, -510], [170, 72]),
    clump(stage, leaves.deep, [220, -520], [180, 76]),
    clump(stage, leaves.deep, [0, -590], [200, 90]),
    clump(stage, blossom, [10, -690], [170, 80]),
    clump(stage, blossom, [-170, -620], [150, 76]),
    clump(stage, blossom, [190, -610], [150, 72]),
    clump(stage, blossom, [-310, -540], [100, 52]),
    clump(stage, blossom, [320, -540], [90, 48]),
    clump(stage, blossom, [20, -570], [100, 48]),
  ].join('');
}

/** The slim mast tree that lines so many compound walls. */
export function mastTree(stage: Stage): string {
  const tiers = [
    [-110, 72],
    [-220, 68],
    [-330, 58],
    [-430, 44],
    [-510, 26],
  ] as const;
  const crown = tiers.map(([y, width]) => clump(stage, leaves.deep, [0, y], [width, 88]));
  return line('M0 0V-60', stage.tone(bark), 14) + crown.join('');
}

export function shrub(stage: Stage, colours: Leaves = leaves.fresh): string {
  return [
    clump(stage, leaves.deep, [40, -40], [60, 44]),
    clump(stage, colours, [-10, -60], [64, 52]),
    clump(stage, leaves.deep, [-56, -24], [40, 28]),
  ].join('');
}

/** Hangs from its anchor, to tumble over a wall or a balcony. */
export function bougainvillea(stage: Stage): string {
  return [
    clump(stage, leaves.deep, [0, 0], [120, 52]),
    clump(stage, leaves.deep, [50, 56], [44, 48]),
    clump(stage, leaves.magenta, [-14, -32], [68, 40]),
    clump(stage, leaves.magenta, [70, -4], [52, 32]),
    clump(stage, leaves.magenta, [-84, 14], [44, 32]),
    clump(stage, leaves.magenta, [-16, 34], [36, 28]),
    clump(stage, leaves.magenta, [52, 76], [24, 28]),
  ].join('');
}
