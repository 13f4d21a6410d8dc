import { lighten } from '../drawing/colour';
import { disc, line, oval, tablet } from '../drawing/markup';
import { times } from '../drawing/numbers';
import { block } from '../drawing/solids';
import type { Look, Stage } from '../drawing/stage';
import { decal, levelSurface, paint, stand } from '../drawing/surface';
import { drawHousePlant, drawRug, drawWallArt, fruitBowl } from '../indoors/decor';
import { drawTiles, steel, tap } from '../indoors/fittings';
import { drawCabinet, drawTable } from '../indoors/furniture';
import { pendant } from '../indoors/lamps';
import { createRoom } from '../indoors/room';
import { drawWindow } from '../indoors/window';
import { charcoal, roomPalette, white } from '../looks/palettes';

export function drawCooker(stage: Stage, x: number): void {
  const { accent } = roomPalette(stage);
  const { front } = block(stage, [x, 0.08, -0.64, 0.7, 0.85, 0.03], steel);
  paint(
    front,
    [
      [0.07, 0.12, 0.56, 0.44],
      [0.07, 0.62, 0.56, 0.025],
    ],
    charcoal,
  );
  decal(front, [0.14, 0.75], ...times(4, (knob) => disc([knob * 14, 0], 2.6, charcoal)));
  block(stage, [x, 0.92, -0.6, 0.7, 0.02, 0.52], charcoal);
  stand(
    stage,
    [x + 0.3, 0.95, -0.35],
    tablet([-14, -16], [28, 16], 4, accent) + line('M-18-13H18M-2-19H2', accent, 3),
  );
  block(stage, [x + 0.2, 1.8, -0.3, 0.3, 1.1, 0.3], steel);
  block(stage, [x - 0.02, 1.7, -0.48, 0.74, 0.1, 0.48], steel);
}

export function drawFridge(stage: Stage, x: number): void {
  const { front } = block(stage, [x, 0.03, -0.7, 0.75, 1.88, 0.66], '#dfe4e6', 0.02);
  paint(
    front,
    [
      [0, 1.2, 0.75, 0.018],
      [0.07, 0.75, 0.025, 0.36],
      [0.07, 1.3, 0.025, 0.26],
    ],
    '#6d757c',
  );
}

function drawIsland(stage: Stage, colour: string): void {
  drawCabinet(stage, [1.9, 0.05, -2.3, 1.5, 0.8, 0.6], colour, 3);
  block(stage, [1.82, 0.85, -2.4, 1.66, 0.05, 0.78], white);
  stand(stage, [2.9, 0.9, -2], fruitBowl(stage), 1.1);
  for (const x of [2.05, 2.85]) drawTable(stage, [x, 0, -2.8, 0.36, 0.6, 0.32]);
}

export function drawKitchen(look: Look): Stage {
  const { stage, back, side } = createRoom(look, { zoom: 178, tiled: true });
  const { variant } = look;
  const { fabric, feature, wood, accent } = roomPalette(stage);
  const units = variant % 3 === 2 ? wood : fabric;
  paint(back, [[0, 0.11, 9, 2.7]], lighten(feature, 0.6));
  drawTiles(back, [0, 0.9, 3.6, 0.75], white, 0.125);
  drawWindow(back, [0.4, 1.2, 1.2, 1.15], variant % 2 === 1);
  drawWallArt(side, [-1.5, 1.7], 0.9);
  drawCabinet(stage, [0, 0.08, -0.6, 3.6, 0.79, 0.6], units, 7);
  block(stage, [0, 0.87, -0.63, 3.6, 0.05, 0.63], variant % 2 ? white : '#4a4a50');
  decal(levelSurface(stage, [0, 0.92, 0]), [1, -0.33], oval([0, 0], [34, 20], steel));
  stand(stage, [1.08, 0.92, -0.1], tap(charcoal));
  drawHousePlant(stage, [0.25, 0.92, -0.3], 0.35);
  drawCooker(stage, 1.95);
  drawCabinet(stage, [2.75, 1.6, -0.35, 0.85, 0.85, 0.35], variant % 2 ? units : white, 2);
  stand(
    stage,
    [3.1, 0.92, -0.25],
    tablet([-20, -22], [13, 22], 3, accent) +
      tablet([-3, -16], [12, 16], 3, wood) +
      tablet([13, -12], [11, 12], 3, feature),
  );
  drawFridge(stage, 3.68);
  drawHousePlant(stage, [4.85, 0, -0.7], 0.9);
  if (variant % 2) {
    drawRug(stage, [0.8, -2.1, 2.6, 0.95]);
    stand(stage, [1.6, 0.92, -0.35], fruitBowl(stage));
  } else {
    drawIsland(stage, units);
  }
  stand(stage, [1.3, 2.9, -1.6], pendant(stage), 0.85);
  return stage;
}
