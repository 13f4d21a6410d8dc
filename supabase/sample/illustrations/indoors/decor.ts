import type { Point } from '../drawing/camera';
import { darken } from '../drawing/colour';
import { disc, group, line, oval, pair, shape, tablet, type Spot } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { poolOfShade } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import {
  decal,
  grow,
  levelSurface,
  paint,
  stand,
  type Area,
  type Surface,
} from '../drawing/surface';
import { charcoal, clay, gold, green, roomPalette, white } from '../looks/palettes';
import { plantain, pottedPalm } from '../outdoors/palms';

function kenteHanging(): string {
  const squares = times(15, (index) => {
    const bars = index % 2 ? 'M3 6H21M3 12H21M3 18H21' : 'M3 12L12 3 21 12 12 21z';
    return group(
      `translate(${(index % 5) * 24 - 60} ${Math.floor(index / 5) * 24 - 36})`,
      shape('M0 0H24V24H0z', index % 2 ? gold : cycle([green, clay, charcoal], index >> 1)),
      line(bars, index % 2 ? darken(clay, 0.3) : gold, 2.4),
    );
  });
  return tablet([-65, -41], [130, 82], 1, white) + squares.join('');
}

function wovenPlates(): string {
  const plate = (centre: Spot, radius: number, colour: string) =>
    group(
      `translate(${pair(...centre)})scale(${radius / 30})`,
      disc([0, 0], 30, '#c9a265'),
      disc([0, 0], 28, '#ecd3a0'),
      ...times(10, (petal) =>
        group(`rotate(${petal * 36})`, shape('M0-8L5-17 0-27-5-17z', colour)),
      ),
      disc([0, 0], 5, colour),
    );
  return plate([-42, 6], 29, clay) + plate([16, -16], 24, charcoal) + plate([56, 18], 19, green);
}

function pairOfPrints(): string {
  const print = (x: number, picture: string) =>
    group(
      `translate(${x} 0)`,
      tablet([-30, -40], [60, 80], 1, '#5c3d28'),
      tablet([-27, -37], [54, 74], 0, white),
      picture,
    );
  return (
    print(-36, disc([5, -10], 13, gold) + shape('M-21 30V8Q-6-8 8 10Q15 4 21 8V30z', green)) +
    print(
      36,
      shape('M-18 30V-4a18 18 0 0 1 36 0V30z', clay) +
        shape('M-8 30V0a8 8 0 0 1 16 0V30z', '#f3d9a8'),
    )
  );
}

export function wallArt(variant: number): string {
  return cycle([kenteHanging, pairOfPrints, wovenPlates], variant)();
}

export function drawWallArt(wall: Surface, centre: Spot, size = 1): void {
  decal(wall, centre, group(`scale(${size})`, wallArt(wall.stage.variant)));
}

export function drawRug(stage: Stage, area: Area): void {
  const [x, z, width, depth] = area;
  const { accent } = roomPalette(stage);
  const floor = levelSurface(stage);
  paint(floor, [area], accent);
  paint(floor, [grow(area, -0.1)], '#f5e9d0');
  const [columns, rows] = [Math.floor(width / 0.42), Math.floor(depth / 0.42)];
  times(columns * rows, (index) => {
    const centre: Spot = [
      x + (((index % columns) + 1) * width) / (columns + 1),
      z + ((Math.floor(index / columns) + 1) * depth) / (rows + 1),
    ];
    decal(
      floor,
      centre,
      shape('M-13 0L0-13 13 0 0 13z', stage.tone(index % 2 ? accent : gold), 0.75),
    );
  });
}

export function drawHousePlant(stage: Stage, point: Point, size = 1): void {
  const pot =
    shape('M-19-40H19L15 0H-15z', stage.tone('#d9b679')) +
    line('M-17-29H17M-16-19H16M-15-9H15', stage.tone('#a87c44'), 2);
  poolOfShade(stage, point, 0.6 * size);
  stand(
    stage,
    point,
    stage.variant % 2
      ? group('scale(.8)', pottedPalm(stage, clay))
      : group('translate(0 -20)scale(.26 .36)', plantain(stage)) + pot,
    size,
  );
}

export function fruitBowl(stage: Stage): string {
  return (
    disc([-8, -12], 6, '#ee8f2c') +
    disc([8, -12], 6, '#8dbb45') +
    oval([0, -15], [6, 7], gold) +
    shape('M-18-10H18Q14 0 6 0H-6Q-14 0-18-10z', stage.tone(white, 0.3))
  );
}

export function cushion(stage: Stage, colour: string): string {
  const pattern = line('M-13-20L0-33 13-20 0-7zM-4-20H4', stage.tone(white), 2.2, 0.85);
  return (
    shape(
      'M-22-42Q0-37 22-42Q18-20 22 1Q0-2-22 1Q-18-20-22-42z',
      stage.gradient([stage.tone(colour), stage.tone(colour, 0.6)]),
    ) + pattern
  );
}
