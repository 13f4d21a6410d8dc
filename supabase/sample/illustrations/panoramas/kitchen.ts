import { oval, tablet } from '../drawing/markup';
import { block } from '../drawing/solids';
import { decal, levelSurface, stand, type Surface } from '../drawing/surface';
import { drawHousePlant, drawRug, fruitBowl } from '../indoors/decor';
import { drawTiles, steel, tap } from '../indoors/fittings';
import { drawCabinet, drawTable } from '../indoors/furniture';
import { pendant } from '../indoors/lamps';
import { drawWindow } from '../indoors/window';
import { charcoal, roomPalette, white } from '../looks/palettes';
import { drawCooker, drawFridge } from '../scenes/kitchen';
import { hangArt } from './hang-art';
import type { RoomPlan } from './plan';
import { ceiling } from './shell';

function drawWorktop(wall: Surface): void {
  const { stage } = wall;
  const { fabric, accent, wood } = roomPalette(stage);
  drawTiles(wall, [0, 0.9, 3.6, 0.65], white, 0.125);
  drawWindow(wall, [0.9, 1.2, 1.1, 1.15], true);
  drawFridge(stage, 3.68);
  drawCabinet(stage, [0, 0.08, -0.6, 3.6, 0.79, 0.6], fabric, 7);
  block(stage, [0, 0.87, -0.63, 3.6, 0.05, 0.63], white);
  decal(levelSurface(stage, [0, 0.92, 0]), [1.45, -0.33], oval([0, 0], [32, 18], steel));
  stand(stage, [1.53, 0.92, -0.1], tap(charcoal));
  drawHousePlant(stage, [0.45, 0.92, -0.3], 0.4);
  drawCabinet(stage, [3, 1.5, -0.35, 0.6, 0.85, 0.35], white, 2);
  drawCooker(stage, 2.2);
  const jars = tablet([-16, -22], [13, 22], 3, accent) + tablet([1, -16], [12, 16], 3, wood);
  stand(stage, [3.25, 0.92, -0.25], jars);
  drawRug(stage, [1.2, -1.6, 2.2, 0.85]);
}

function drawBreakfastTable(wall: Surface): void {
  const { stage } = wall;
  hangArt(wall, [2.4, 1.65], 2);
  for (const x of [1.3, 3.15]) drawTable(stage, [x, 0, -0.6, 0.36, 0.48, 0.36]);
  drawTable(stage, [1.8, 0, -0.8, 1.2, 0.75, 0.75]);
  stand(stage, [2.4, 0.75, -0.4], fruitBowl(stage), 1.1);
  stand(stage, [2.4, ceiling, -0.5], pendant(stage), 0.7);
}

function drawPantry({ stage }: Surface): void {
  drawHousePlant(stage, [3.7, 0, -0.45]);
  drawCabinet(stage, [1.6, 0.06, -0.5, 1.5, 2.1, 0.5], roomPalette(stage).wood, 3);
}

export const kitchen: RoomPlan = {
  name: 'Kitchen',
  reach: 2.4,
  seed: 2,
  isTiled: true,
  startYaw: 0,
  doorways: [{ to: 'Living room', side: 'left', at: 3 }],
  furnish: {
    ahead: drawWorktop,
    right: drawBreakfastTable,
    behind: drawPantry,
    left: (wall) => hangArt(wall, [1.6, 1.6], 1),
  },
};
