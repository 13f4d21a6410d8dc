import { mix } from '../drawing/colour';
import { dabs, pair, shape, type Spot } from '../drawing/markup';
import { seededRandom, times, type Random } from '../drawing/numbers';
import type { Stage } from '../drawing/stage';

/** The sunlit and the shaded colour of a plant. */
export type Leaves = readonly [light: string, dark: string];

export const leaves = {
  deep: ['#4c9350', '#17503c'],
  fresh: ['#a3c653', '#3a8046'],
  flame: ['#ff8a3c', '#d23a26'],
  magenta: ['#f76fae', '#b52470'],
  yellow: ['#fbd955', '#cf9a26'],
} as const satisfies Record<string, Leaves>;

export function scallopedOutline(
  random: Random,
  [x, y]: Spot,
  [width, height]: Spot,
  lobes = 15,
): string {
  const spots = times(lobes, (index) => {
    const angle = ((index + random(-0.3, 0.3)) / lobes) * Math.PI * 2;
    const reach = random(0.86, 1.04);
    return [x + Math.cos(angle) * width * reach, y + Math.sin(angle) * height * reach] as const;
  });
  const arcs = spots.map(([fromX, fromY], index) => {
    const [toX, toY] = spots[(index + 1) % lobes] ?? [fromX, fromY];
    const radius = Math.hypot(toX - fromX, toY - fromY) * 0.58;
    return `${index ? '' : `M${pair(fromX, fromY)}`}A${pair(radius, radius)} 0 0 1 ${pair(toX, toY)}`;
  });
  return arcs.join('');
}

export function scatter(
  random: Random,
  count: number,
  [x, y]: Spot,
  [width, height]: Spot,
): Spot[] {
  return times(count, () => {
    const [angle, reach] = [random(0, Math.PI * 2), Math.sqrt(random(0, 1))];
    return [x + Math.cos(angle) * width * reach, y + Math.sin(angle) * height * reach];
  });
}

/** One mass of leaves, lit from the upper left. Trees and shrubs are heaps of these. */
export function clump(
  stage: Stage,
  [light, dark]: Leaves,
  [x, y]: Spot,
  [width, height]: Spot,
): string {
  const random = seededRandom(7);
  const mass = [
    shape(
      scallopedOutline(random, [0, 0], [100, 80], 19),
      stage.gradient([stage.tone(light), stage.tone(dark, 0.4)], [0.3, 1]),
    ),
    dabs(scatter(random, 16, [-22, -34], [72, 48]), stage.tone(mix(light, '#fff3b0', 0.25)), 8),
    dabs(scatter(random, 12, [10, 22], [84, 48]), stage.tone(mix(light, dark, 0.4)), 8),
  ];
  const id = stage.define(`<g>${mass.join('')}</g>`);
  return `<use href="#${id}" transform="matrix(${width / 100} 0 0 ${height / 80} ${pair(x, y)})"/>`;
}
