import type { Look, Stage } from '../drawing/stage';
import { stand, type Area } from '../drawing/surface';
import { drawHousePlant, drawRug, drawWallArt } from '../indoors/decor';
import { drawBed, drawCabinet } from '../indoors/furniture';
import { ceilingFan, tableLamp } from '../indoors/lamps';
import { createRoom } from '../indoors/room';
import { drawCurtains, drawWindow } from '../indoors/window';
import { drawSlats } from '../buildings/walls';
import { roomPalette } from '../looks/palettes';

export function drawBedsideTable(stage: Stage, x: number): void {
  drawCabinet(stage, [x, 0.15, -0.45, 0.48, 0.38, 0.4], roomPalette(stage).wood, 1);
  stand(stage, [x + 0.24, 0.53, -0.25], tableLamp(stage));
}

export function drawBedroom(look: Look): Stage {
  const { stage, back, side } = createRoom(look);
  const { variant } = look;
  const { fabric, wood } = roomPalette(stage);
  const window: Area = [-2.2, 0.9, 1.5, 1.5];
  drawWindow(side, window, variant % 3 === 2);
  drawCurtains(side, window, variant % 2 ? '#f0dfbd' : fabric);
  if (variant % 3 === 1) drawSlats(back, [0.95, 0.11, 2.3, 2.7], wood, 0.09);
  drawWallArt(back, [2.1, 1.85]);
  drawRug(stage, [0.7, -2.9, 2.9, 1.9]);
  drawBedsideTable(stage, 0.5);
  drawBedsideTable(stage, 3.2);
  if (variant % 2) drawHousePlant(stage, [4.3, 0, -0.6], 1.1);
  else drawCabinet(stage, [3.95, 0.06, -0.6, 1.5, 2.2, 0.58], variant === 2 ? '#f3ead8' : wood, 3);
  drawBed(stage, 1.2, 1.8);
  stand(stage, [2.2, 2.9, -1.5], ceilingFan(stage));
  return stage;
}
