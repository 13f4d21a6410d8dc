import { streetCamera } from '../buildings/grounds';
import { drawGlazing, drawWindows, row } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawWalls } from '../buildings/walls';
import { shape } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { block, type Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import {
  decal,
  frontSurface,
  outline,
  paint,
  shadow,
  stand,
  type Area,
  type Surface,
} from '../drawing/surface';
import { clay, gold, green, housePalette, white } from '../looks/palettes';
import { drawBackTrees, drawNearLeaves } from '../outdoors/garden';
import { drawLandscape } from '../outdoors/landscape';
import { pottedPalm } from '../outdoors/palms';
import { fruitStall, parasol, passerBy } from '../outdoors/props';
import { drawPaving, drawRoad } from '../outdoors/roads';

const brights = [green, clay, '#2f6fa8', gold, '#b23a48'] as const;
const unitWidth = 4.4;

function drawAwning(stage: Stage, x: number, colour: string): void {
  times(11, (index) => {
    const left = x + 0.2 + index * 0.364;
    const stripe = index % 2 ? white : colour;
    stage.draw(
      shape(
        outline(stage, [
          [left, 2.6, -1.1],
          [left + 0.37, 2.6, -1.1],
          [left + 0.37, 3.25, 0],
          [left, 3.25, 0],
        ]),
        stage.tone(stripe),
      ),
    );
    decal(
      frontSurface(stage, [left, 2.6, -1.1]),
      [0, 0],
      shape('M0-1H37V10a18.5 15 0 0 1-37 0z', stage.tone(stripe, 0.45)),
    );
  });
}

function drawShopFront(wall: Surface, across: number, colour: string): void {
  const { stage } = wall;
  drawGlazing(
    wall,
    [
      [across + 0.4, 0.5, 2.4, 2.2],
      [across + 3, 0.15, 1, 2.55],
    ],
    3,
  );
  for (const up of [0.6, 1.2, 1.8]) {
    paint(wall, [[across + 0.4, up - 0.06, 2.4, 0.06]], white);
    for (const [x, y, width] of row([across + 0.52, up, 0.24, 0], 7, 0.32)) {
      const goods: Area = [x, y, width, stage.random(0.22, 0.44)];
      paint(wall, [goods], cycle([...brights, white, '#8dbb45'], Math.floor(stage.random(0, 7))));
    }
  }
  shadow(wall, [[across + 0.2, 2, 4.1, 1.2]], 0.25);
  paint(wall, [[across + 0.2, 3.4, 4, 0.8]], colour);
  decal(
    wall,
    [across + 2.2, 3.8],
    shape(
      'M-30 0L0-28 30 0 0 28zM-84 0l18-17 18 17-18 17zM48 0l18-17 18 17-18 17zM-170-3h72v6h-72zM98-3h72v6H98z',
      stage.tone(white),
    ),
  );
}

export function drawShop(look: Look): Stage {
  const { variant } = look;
  const units = cycle([2, 3, 2, 2, 3, 1], variant);
  const upstairs = variant === 1 || variant === 2;
  const stage = createStage(look, streetCamera(look, upstairs ? 60 : 108 - units * 14, 650));
  const left = (-units * unitWidth) / 2;
  drawLandscape(stage);
  drawBackTrees(stage, -left + 0.5, 0.85);
  drawPaving(stage, [-20, -3.6, 40, 6]);
  drawRoad(stage, -3.6);

  const walls: Box = [left, 0, 0, units * unitWidth, upstairs ? 7.2 : 4.7, 6];
  const { front, side } = drawWalls(stage, walls);
  drawWindows(side, [[2, 1.3, 2, 1.3]], true);
  if (upstairs) drawWindows(front, row([0.5, 5, 1.3, 1.4], units * 2, 2.15), true);
  if (variant % 3) drawRoof(stage, walls, 'hipped');
  else
    block(
      stage,
      [left - 0.15, walls[4], -0.15, walls[3] + 0.3, 0.3, 6.3],
      housePalette(stage).accent,
    );
  times(units, (index) => {
    const colour = cycle(brights, variant + index);
    drawShopFront(front, index * unitWidth, colour);
    drawAwning(stage, left + index * unitWidth, colour);
  });

  stand(stage, [left - 0.4, 0, -0.8], pottedPalm(stage, clay), 1.1);
  stand(stage, [-left + 1.6, 0, -2], parasol(stage, cycle(brights, variant + 3)));
  stand(stage, [-left + 1.6, 0, -2.4], fruitStall(stage));
  stand(stage, [left + 0.6 + variant * 0.5, 0, -3], passerBy(stage, cycle(brights, variant + 2)));
  drawNearLeaves(stage);
  return stage;
}
