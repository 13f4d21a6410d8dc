import { darken } from '../drawing/colour';
import { group, line, oval, shape } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { levelSurface, paint, stand } from '../drawing/surface';
import { gold, laterite } from '../looks/palettes';
import { anyTree, drawNearLeaves, plant } from '../outdoors/garden';
import { drawLandscape } from '../outdoors/landscape';
import { plantain } from '../outdoors/palms';
import { passerBy } from '../outdoors/props';
import { mangoTree } from '../outdoors/trees';
import { drawNeighbour } from '../outdoors/village';

function rosette(stage: Stage, blade: string): string {
  const blades = [-72, 72, -46, 46, -18, 18].map((angle, index) =>
    group(
      `rotate(${angle})`,
      shape(blade, stage.tone(cycle(['#2f7a45', '#58a048', '#93c556'], index >> 1))),
    ),
  );
  return blades.join('');
}

function pineapple(stage: Stage): string {
  const blade = 'M-6 0Q-9-40 0-72Q9-40 6 0z';
  return (
    rosette(stage, blade) +
    oval([0, -44], [12, 17], stage.tone(gold)) +
    group('translate(0 -58)scale(.35)', rosette(stage, blade))
  );
}

function cocoyam(stage: Stage): string {
  return rosette(stage, 'M-1 0V-26Q-32-32 0-78Q32-32 1-26V0z');
}

function maize(stage: Stage): string {
  return [
    shape('M0-20Q-30-70-58-40Q-30-54 0-10zM0-44Q30-94 56-64Q30-78 0-34z', stage.tone('#3f8a45')),
    shape(
      'M0-66Q-24-116-48-92Q-24-100 0-56zM0-84Q20-128 40-110Q20-114 0-74z',
      stage.tone('#8cc152'),
    ),
    line('M0 0V-116', stage.tone('#6ba648'), 4),
    line('M0-116l-8-14m8 14v-18m0 18l8-14', stage.tone(gold), 3),
  ].join('');
}

export function drawFarmland(look: Look): Stage {
  const { variant } = look;
  const stage = createStage(look, {
    turn: cycle([10, 2, 16, 6], variant),
    distance: 18,
    eye: 4.2,
    zoom: 72,
    origin: [600, cycle([690, 650, 720], variant)],
  });
  const ground = levelSurface(stage);
  const crop = cycle([pineapple, maize, cocoyam], variant)(stage);
  const soil = variant % 2 ? '#9c5f3c' : '#b06c42';
  const rows = times(22, (index) => index * 1.7 - 22).filter((x) => Math.abs(x - 2) > 1.2);
  drawLandscape(stage);
  paint(ground, [[-90, 34, 80, 40]], '#dcc260');
  paint(ground, [[-2, 30, 60, 30]], '#a9c85c');
  times(8, (index) =>
    stand(
      stage,
      [index * 13 - 62, 0, stage.random(60, 76)],
      index % 2 ? mangoTree(stage) : anyTree(stage, index),
      stage.random(0.8, 1.2),
    ),
  );
  drawNeighbour(stage, [variant % 2 ? -14 : 3, 0, 34, 6, 2.8, 4], look.seed);
  paint(ground, [[-40, -14, 80, 36]], soil);
  paint(
    ground,
    rows.map((x) => [x - 0.35, -14, 0.9, 36]),
    darken(soil, 0.22),
  );
  paint(ground, [[1, -14, 1.7, 48]], laterite);
  plant(stage, [-14, 0, 23], anyTree(stage, 0), 1.3);
  times(5, (index) =>
    stand(stage, [6 + index * 2.6, 0, 23], plantain(stage), index % 2 ? 1.2 : -1),
  );
  times(15, (step) => {
    const z = 21 - step * 1.8;
    for (const x of rows) stand(stage, [x, 0, z], crop, stage.random(0.85, 1.1));
    if (step === 8) stand(stage, [1.9, 0, z], passerBy(stage, '#b23a48'), 1.1);
  });
  drawNearLeaves(stage);
  return stage;
}
