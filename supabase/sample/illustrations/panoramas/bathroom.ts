import { line, tablet } from '../drawing/markup';
import { poolOfShade } from '../drawing/solids';
import { decal, stand, type Surface } from '../drawing/surface';
import { drawHousePlant, drawRug } from '../indoors/decor';
import { drawTiles } from '../indoors/fittings';
import { drawCabinet } from '../indoors/furniture';
import { drawWindow } from '../indoors/window';
import { charcoal, roomPalette } from '../looks/palettes';
import { drawBasin, drawShower, lavatory } from '../scenes/bathroom';
import type { RoomPlan } from './plan';

const reach = 2.1;

function drawDado(wall: Surface, from = 0, to = reach * 2): void {
  drawTiles(wall, [from, 0, to - from, 1.25], '#f3eee4', 0.16);
}

function drawWashing(wall: Surface): void {
  const { stage } = wall;
  drawDado(wall);
  // With the lamps on it throws no patch of sun, which would be longer than this room.
  const lamplit = { ...stage, light: { ...stage.light, lampsOn: true } };
  drawWindow({ ...wall, stage: lamplit }, [3.25, 1.5, 0.65, 0.8], true);
  drawRug(stage, [1.9, -1.5, 1.3, 0.85]);
  drawHousePlant(stage, [3.6, 0, -0.45], 0.8);
  drawShower(wall, charcoal);
  drawBasin(wall, charcoal);
}

function drawLavatory(wall: Surface): void {
  drawDado(wall);
  poolOfShade(wall.stage, [reach, 0, -0.3], 0.6);
  stand(wall.stage, [reach, 0, -0.3], lavatory(wall.stage));
}

function drawTowels(wall: Surface): void {
  const { fabric, accent } = roomPalette(wall.stage);
  drawDado(wall);
  const towels = tablet([-26, -2], [24, 54], 2, fabric) + tablet([2, -2], [24, 42], 2, accent);
  decal(wall, [reach, 1.15], line('M-32 0H32', charcoal, 2.5), towels);
}

function drawLinenCupboard(wall: Surface): void {
  drawDado(wall, 0, 1.55);
  drawDado(wall, 2.65);
  drawCabinet(wall.stage, [3, 0.1, -0.4, 0.8, 1.7, 0.4], roomPalette(wall.stage).wood, 2);
}

export const bathroom: RoomPlan = {
  name: 'Bathroom',
  reach,
  seed: 3,
  isTiled: true,
  startYaw: 0,
  doorways: [{ to: 'Bedroom', side: 'behind', at: reach }],
  furnish: { ahead: drawWashing, right: drawLavatory, behind: drawLinenCupboard, left: drawTowels },
};
