import { stand, type Area, type Surface } from '../drawing/surface';
import { drawHousePlant, drawRug } from '../indoors/decor';
import { drawBed, drawCabinet, drawSofa } from '../indoors/furniture';
import { floorLamp, tableLamp } from '../indoors/lamps';
import { drawCurtains, drawWindow } from '../indoors/window';
import { roomPalette } from '../looks/palettes';
import { drawBedsideTable } from '../scenes/bedroom';
import { hangArt } from './hang-art';
import type { RoomPlan } from './plan';

function drawSleeping(wall: Surface): void {
  const { stage } = wall;
  hangArt(wall, [2.3, 1.8], 1);
  drawRug(stage, [0.9, -2.7, 2.9, 1.8]);
  drawBedsideTable(stage, 0.7);
  drawBedsideTable(stage, 3.4);
  drawBed(stage, 1.4, 1.8);
}

function drawReadingCorner(wall: Surface): void {
  const { stage } = wall;
  const window: Area = [2.7, 0.9, 1.9, 1.5];
  drawWindow(wall, window, true);
  drawCurtains(wall, window, roomPalette(stage).fabric);
  stand(stage, [0.7, 0, -0.5], floorLamp(stage), 1.1);
  drawSofa(stage, [1.3, 0, -1], 1, roomPalette(stage).accent);
}

function drawWardrobe({ stage }: Surface): void {
  drawHousePlant(stage, [1.2, 0, -0.5], 1.1);
  drawCabinet(stage, [2.1, 0.06, -0.6, 2.4, 2.2, 0.58], roomPalette(stage).wood, 4);
}

function drawDresser(wall: Surface): void {
  const { stage } = wall;
  hangArt(wall, [3.3, 1.65], 0);
  drawCabinet(stage, [2.6, 0.15, -0.45, 1.4, 0.65, 0.43], '#f3ead8', 3);
  stand(stage, [3.8, 0.8, -0.22], tableLamp(stage), 0.8);
}

export const bedroom: RoomPlan = {
  name: 'Bedroom',
  reach: 3.3,
  seed: 1,
  isTiled: false,
  startYaw: -8,
  doorways: [
    { to: 'Bathroom', side: 'ahead', at: 4.9 },
    { to: 'Living room', side: 'behind', at: 5 },
  ],
  furnish: {
    ahead: drawSleeping,
    right: drawWardrobe,
    behind: drawDresser,
    left: drawReadingCorner,
  },
};
