import type { Point } from '../drawing/camera';
import { group, oval } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { poolOfShade } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import { stand } from '../drawing/surface';
import { leaves } from './foliage';
import { coconutPalm, plantain } from './palms';
import { flameTree, mangoTree, shrub } from './trees';

export function plant(stage: Stage, point: Point, markup: string, size = 1): void {
  poolOfShade(stage, [point[0] + 0.5, point[1], point[2]], Math.abs(size) * 2.4);
  stand(stage, point, markup, size);
}

function palmPair(stage: Stage): string {
  return group('translate(-50 0)scale(-.74 .74)', coconutPalm(stage)) + coconutPalm(stage);
}

function cassia(stage: Stage): string {
  return flameTree(stage, leaves.yellow);
}

/** A tall tree whose kind changes with the picture and with its position in it. */
export function anyTree(stage: Stage, position: number): string {
  return cycle(
    [flameTree, palmPair, mangoTree, palmPair, cassia, mangoTree, palmPair],
    stage.seed * 2 + position,
  )(stage);
}

/** The trees behind a building that reaches `halfWidth` metres to either side. */
export function drawBackTrees(stage: Stage, halfWidth: number, size = 1): void {
  for (const x of [-2.9, -2.2, -1.5, 0.7, 1.3, 1.9]) {
    stand(
      stage,
      [x * halfWidth - 2, 0, stage.random(19, 23)],
      mangoTree(stage),
      stage.random(0.65, 0.95) * size,
    );
  }
  if (stage.seed % 3 === 1)
    stand(stage, [-halfWidth * 1.1, 0, 16], coconutPalm(stage), -1.45 * size);
  plant(stage, [-halfWidth - 3.4, 0, 6], anyTree(stage, 0), 1.15 * size);
  plant(stage, [halfWidth + 2, 0, 12], anyTree(stage, 1), -1.15 * size);
}

export function drawFlowerBed(stage: Stage, [x, y, z]: Point, length: number, size = 0.7): void {
  times(length / (size * 1.5) + 1, (index) => {
    const colours = cycle(
      [leaves.fresh, leaves.magenta, leaves.fresh, leaves.yellow, leaves.deep, leaves.flame],
      index + stage.seed,
    );
    plant(
      stage,
      [x + index * size * 1.5, y, z],
      shrub(stage, colours),
      size * stage.random(0.85, 1.15),
    );
  });
}

/** Leaves and shade at the picture's foot, which push the rest into the distance. */
export function drawNearLeaves(stage: Stage): void {
  stage.draw(oval([60, 810], [520, 110], stage.glow(stage.light.shadow), 0.55));
  stage.draw(
    stage.seed % 3
      ? group('translate(20 960)scale(.9)', plantain(stage)) +
          group('translate(150 850)scale(.9)', shrub(stage, leaves.deep))
      : group('translate(50 830)scale(1.4)', shrub(stage, leaves.magenta)),
  );
}
