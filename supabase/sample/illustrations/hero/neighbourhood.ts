import { drawDoor, drawWindows, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawBalustrade } from '../buildings/verandas';
import { drawWalls } from '../buildings/walls';
import { line, shape } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { block, slab, type Box } from '../drawing/solids';
import { createStage, type Stage } from '../drawing/stage';
import { frontSurface, levelSurface, paint, stand } from '../drawing/surface';
import { goldenHour } from '../looks/lights';
import { charcoal, clay, green, laterite, white } from '../looks/palettes';
import { hazy } from '../outdoors/landscape';
import { coconutPalm } from '../outdoors/palms';
import { birds, cloud, sun } from '../outdoors/sky';
import { drawSkyline } from '../outdoors/skyline';
import { bougainvillea, flameTree, mangoTree } from '../outdoors/trees';
import { drawNeighbour } from '../outdoors/village';

function farHouse(stage: Stage, roof: string): string {
  return [
    shape('M-450 0V-310H450V0z', hazy(stage, white, 0.15)),
    shape('M-520-300L-230-520H230L520-300z', hazy(stage, roof, 0.2)),
    line('M-280-190h40M-20-190h40M240-190h40', hazy(stage, charcoal, 0.3), 90),
  ].join('');
}

function drawDistance(stage: Stage): void {
  stage.draw(
    shape('M0 0H1600V480H0z', stage.gradient(['#fdf3dc', '#fde2ab', '#f8b673'], [0.12, 1])),
    sun(stage, [850, 340]),
    cloud(stage, [1090, 150], 0.9),
    cloud(stage, [1480, 90], 0.7),
    birds(stage, [960, 210]),
    shape('M0 480V440Q200 400 420 432T900 420T1600 390V480z', hazy(stage, '#3c7a74', 0.72)),
    shape(
      'M0 470H1600V640H0z',
      stage.gradient([hazy(stage, '#7fae4c', 0.3), stage.tone('#4f8a44')]),
    ),
  );
  drawSkyline(stage, 190, 600);
  times(5, (index) => {
    const x = index * 14 - 88;
    stand(stage, [x + 7, 0, 52], index % 2 ? coconutPalm(stage) : mangoTree(stage), 0.9);
    stand(stage, [x, 0, 46], farHouse(stage, cycle([clay, green], index)));
  });
}

function drawStoreyHouse(stage: Stage): void {
  const walls: Box = [0, 0, 0, 11, 6.4, 7];
  const { front, side } = drawWalls(stage, walls);
  drawWindows(
    front,
    [1.1, 4.1].flatMap((up) => row([1, up, 2, 1.5], 2, 7)),
  );
  drawWindows(front, [[4.4, 3.5, 2.2, 2.1]]);
  drawWindows(side, [[2.4, 4.1, 2, 1.5]]);
  drawDoor(front, [4.8, 0.2, 1.4, 2.3]);
  slab(stage, [3.6, 3.1, -1.2, 3.8, 0.28, 1.2], 1.2);
  drawBalustrade(frontSurface(stage, [3.6, 3.38, -1.2]), 3.8, 'glass');
  drawRoof(stage, walls, 'hipped');
}

function drawStreet(stage: Stage): void {
  paint(levelSurface(stage), [[-90, -30, 180, 25]], laterite);
  for (const [x, width] of [
    [-50, 53.5],
    [7.5, 14],
  ] as const) {
    paint(
      block(stage, [x, 0, -4, width, 1.1, 0.3], white).front,
      [
        [0, 0, width, 0.3],
        [0, 1, width, 0.12],
      ],
      '#c98d5a',
    );
  }
  paint(
    frontSurface(stage, [3.5, 0, -4]),
    [...row([0, 0, 0.14, 1.4], 12, 0.35), [0, 0, 4, 0.5], [0, 1.3, 4, 0.1]],
    green,
  );
  for (const x of [-15, -1, 11])
    stand(stage, [x, 1.1, -4.2], bougainvillea(stage), x < -5 ? -1 : 1.2);
}

/** The home page's picture: calm sky at the upper left, where the heading sits. */
export function drawNeighbourhood(): string {
  const look = { variant: 0, light: goldenHour, seed: 0, mirrored: false };
  const camera = { turn: 6, distance: 46, eye: 3.2, zoom: 33, origin: [1090, 576] } as const;
  // Whole pixels keep the file small enough for a first visit on a slow connection.
  const stage = { ...createStage(look, camera, [1600, 640]), precision: 0 };
  drawDistance(stage);
  stand(stage, [-3.6, 0, 9], flameTree(stage), 1.2);
  stand(stage, [13.6, 0, 8], mangoTree(stage), 1.3);
  stand(stage, [9, 0, 10], coconutPalm(stage), -1.6);
  stand(stage, [-18, 0, 10], mangoTree(stage), 0.7);
  drawNeighbour(stage, [-13.6, 0, 0, 8.4, 3.1, 6], 4);
  drawStoreyHouse(stage);
  stand(stage, [12.4, 0, -2], coconutPalm(stage), 1.25);
  drawStreet(stage);
  return stage.toSvg();
}
