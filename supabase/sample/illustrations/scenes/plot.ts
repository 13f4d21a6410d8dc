import { lighten } from '../drawing/colour';
import { line, shape, tablet } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { block, castShadow, poolOfShade, type Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import {
  areaOutline,
  decal,
  fill,
  frontSurface,
  grow,
  levelSurface,
  paint,
  rails,
  stand,
  uprights,
  type Area,
} from '../drawing/surface';
import { clay, concrete, gold, green, laterite, timber, white } from '../looks/palettes';
import { scallopedOutline } from '../outdoors/foliage';
import { anyTree, drawFlowerBed, drawNearLeaves, plant } from '../outdoors/garden';
import { drawGrassTufts, drawLandscape } from '../outdoors/landscape';
import { plantain } from '../outdoors/palms';
import { drawLateriteRoad } from '../outdoors/roads';
import { mangoTree, shrub } from '../outdoors/trees';
import { drawNeighbour } from '../outdoors/village';

const land: Area = [-8, -4, 16, 17];

function drawPillar(stage: Stage, x: number, z: number): void {
  const pillar: Box = [x - 0.25, 0, z - 0.25, 0.5, 1.1, 0.5];
  castShadow(stage, pillar);
  block(stage, pillar, white);
  block(stage, [x - 0.25, 1.1, z - 0.25, 0.5, 0.3, 0.5], '#d2402f');
}

function drawBlockwork(stage: Stage, stack: Box): void {
  const [, , , width, height] = stack;
  const face: Area = [0, 0, width, height];
  castShadow(stage, stack);
  paint(
    block(stage, stack, concrete).front,
    [...rails(face, height / 0.3, 0.04), ...uprights(face, width / 0.6, 0.04)],
    '#a59c8e',
  );
}

function signboard(stage: Stage): string {
  return [
    line('M-60 0V-150M60 0V-150', stage.tone(timber), 9),
    tablet([-95, -240], [190, 124], 8, stage.tone(white)),
    tablet([-87, -232], [174, 108], 4, stage.tone(green)),
    shape('M0-218L46-180H32V-140H10V-166H-10V-140H-32V-180H-46z', stage.tone(gold)),
  ].join('');
}

export function drawPlot(look: Look): Stage {
  const { variant } = look;
  const stage = createStage(look, {
    turn: cycle([22, 8, 30, 14], variant),
    distance: 28,
    eye: cycle([7.4, 6.6, 8], variant),
    zoom: 46,
    origin: [570, 620],
  });
  const ground = levelSurface(stage);
  const cleared = variant % 2 === 0;
  const earth = cleared ? lighten(laterite, 0.18) : '#b9cb66';
  drawLandscape(stage, variant === 5 ? '#b3ad58' : '#76a84a');
  times(9, (index) =>
    stand(
      stage,
      [index * 10 - 62, 0, stage.random(44, 52)],
      index % 3 ? mangoTree(stage) : anyTree(stage, index),
      stage.random(0.8, 1.25),
    ),
  );
  times(1 + (variant % 3), (index) =>
    drawNeighbour(stage, [index * 16 - 28, 0, 30, 9, index === 1 ? 6 : 3.2, 6], look.seed + index),
  );
  drawFlowerBed(stage, [-20, 0, 17], 32, 1.5);

  fill(
    ground,
    [grow(land, 0.4)],
    stage.gradient([stage.tone(lighten(earth, 0.15)), stage.tone(earth)]),
  );
  times(9, () =>
    decal(
      ground,
      [stage.random(-6, 6), stage.random(-2.5, 11)],
      shape(
        scallopedOutline(stage.random, [0, 0], [stage.random(70, 170), 80]),
        stage.tone('#86b04c'),
        0.55,
      ),
    ),
  );
  drawGrassTufts(stage, 500);
  stage.draw(
    `<g stroke-dasharray="16 13">${line(areaOutline(ground, land), stage.tone(white), 4)}</g>`,
  );
  drawLateriteRoad(stage, -5.6);
  if (variant % 3 === 1) drawBlockwork(stage, [-8, 0, 13, 16, 1.5, 0.2]);
  plant(stage, [-12, 0, 7], anyTree(stage, 0), 1.2);
  plant(stage, [11, 0, 13], anyTree(stage, 1), -1.15);
  for (const z of [13, -4]) for (const x of [-8, 8]) drawPillar(stage, x, z);
  if (cleared) {
    poolOfShade(stage, [1.4, 0, 7], 4);
    decal(
      frontSurface(stage, [1, 0, 7]),
      [0, 0],
      shape(
        'M-200 0Q-120-20-50-110Q0-160 50-110Q120-20 210 0Q0 40-200 0z',
        stage.gradient([stage.tone('#f3dca6'), stage.tone(clay, 0.3)], [1, 0.3]),
      ),
    );
    drawBlockwork(stage, [3.6, 0, 5, 2.4, 1.2, 1.2]);
  }
  plant(stage, [11.5, 0, 2], plantain(stage), 1.1);
  plant(stage, [-10, 0, -2], shrub(stage), 1.2);
  plant(stage, [cleared ? -3.5 : 4, 0, -4.6], signboard(stage), 1.1);
  drawNearLeaves(stage);
  return stage;
}
