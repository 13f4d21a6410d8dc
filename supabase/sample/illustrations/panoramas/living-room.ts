import { block } from '../drawing/solids';
import { fill, stand, type Area, type Surface } from '../drawing/surface';
import { drawHousePlant, drawRug, fruitBowl } from '../indoors/decor';
import { drawCabinet, drawSofa, drawTable } from '../indoors/furniture';
import { floorLamp, pendant, tableLamp } from '../indoors/lamps';
import { drawCurtains, drawWindow } from '../indoors/window';
import { charcoal, roomPalette, white } from '../looks/palettes';
import { hangArt } from './hang-art';
import type { RoomPlan } from './plan';
import { ceiling } from './shell';

function drawSeating(wall: Surface): void {
  const { stage } = wall;
  const { fabric, accent } = roomPalette(stage);
  hangArt(wall, [2.2, 1.7], 0);
  drawRug(stage, [0.9, -2.3, 2.6, 1.6]);
  drawHousePlant(stage, [0.45, 0, -0.5], 1.2);
  stand(stage, [3.65, 0, -0.35], floorLamp(stage), 1.1);
  drawSofa(stage, [1, 0, -0.95], 3, fabric);
  drawTable(stage, [1.5, 0, -1.9, 1.1, 0.4, 0.55]);
  block(stage, [1.65, 0.4, -1.75, 0.32, 0.04, 0.24], accent);
  block(stage, [1.67, 0.44, -1.73, 0.27, 0.03, 0.2], white);
  stand(stage, [2.3, 0.4, -1.6], fruitBowl(stage));
}

function drawGardenWindow(wall: Surface): void {
  const window: Area = [2.4, 0.3, 2.2, 2.1];
  drawWindow(wall, window);
  drawCurtains(wall, window, roomPalette(wall.stage).accent);
  drawSofa(wall.stage, [1, 0, -1], 1, roomPalette(wall.stage).feature);
}

function drawTelevision(wall: Surface): void {
  const { stage } = wall;
  const { front } = block(stage, [2.3, 0.95, -0.05, 1.4, 0.8, 0.05], charcoal);
  fill(front, [[0.025, 0.025, 1.35, 0.75]], stage.gradient(['#51626f', '#1b2229'], [1, 1]));
  drawHousePlant(stage, [4.7, 0, -0.45]);
  drawCabinet(stage, [1.9, 0.15, -0.45, 2.2, 0.42, 0.43], roomPalette(stage).wood, 4);
  stand(stage, [2.08, 0.57, -0.22], tableLamp(stage), 0.8);
}

function drawDining(wall: Surface): void {
  const { stage } = wall;
  hangArt(wall, [3.7, 1.7], 2);
  for (const x of [3.75, 3.1]) {
    block(stage, [x, 0.45, -0.3, 0.42, 0.5, 0.04], roomPalette(stage).accent, 0.02);
    drawTable(stage, [x, 0, -0.7, 0.42, 0.45, 0.42]);
  }
  drawTable(stage, [2.9, 0, -1.3, 1.5, 0.75, 0.8]);
  stand(stage, [3.65, 0.75, -0.9], fruitBowl(stage), 1.2);
  stand(stage, [3.65, ceiling, -0.9], pendant(stage), 0.8);
}

export const livingRoom: RoomPlan = {
  name: 'Living room',
  reach: 3,
  seed: 0,
  isTiled: true,
  startYaw: 0,
  doorways: [
    { to: 'Bedroom', side: 'ahead', at: 4.6 },
    { to: 'Kitchen', side: 'right', at: 1.5 },
  ],
  furnish: {
    ahead: drawSeating,
    right: drawDining,
    behind: drawTelevision,
    left: drawGardenWindow,
  },
};
