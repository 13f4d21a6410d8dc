import type { Look, Stage } from '../drawing/stage';
import { block } from '../drawing/solids';
import { stand, type Area } from '../drawing/surface';
import { drawHousePlant, drawRug, drawWallArt, fruitBowl } from '../indoors/decor';
import { drawCabinet, drawSofa, drawTable } from '../indoors/furniture';
import { ceilingFan, floorLamp, pendant, tableLamp } from '../indoors/lamps';
import { createRoom } from '../indoors/room';
import { drawCurtains, drawWindow } from '../indoors/window';
import { roomPalette, white } from '../looks/palettes';

export function drawLivingRoom(look: Look): Stage {
  const { stage, back, side } = createRoom(look);
  const { variant } = look;
  const { fabric, accent, wood } = roomPalette(stage);
  const seats = variant % 3 === 2 ? 2 : 3;
  const window: Area = variant % 2 ? [-2.3, 0.9, 1.7, 1.5] : [-2.5, 0.2, 1.9, 2.2];
  drawWindow(side, window);
  drawCurtains(side, window, variant % 2 ? accent : '#f0dfbd');
  drawWallArt(back, [1.2 + seats * 0.36, 1.7], 1.15);
  drawRug(stage, [0.9, -2.8, 3, 2]);
  drawHousePlant(stage, [0.5, 0, -0.5], 1.1);
  drawSofa(stage, [1.25, 0, -1], seats, fabric);
  if (variant % 2 && seats === 3) {
    stand(stage, [4.05, 0, -0.5], floorLamp(stage));
  } else {
    const x = 1.7 + seats * 0.72;
    drawCabinet(stage, [x, 0.15, -0.5, 1.2, 0.6, 0.45], wood, 3);
    stand(stage, [x + 0.35, 0.75, -0.3], tableLamp(stage));
    drawHousePlant(stage, [x + 0.9, 0.75, -0.3], 0.35);
  }
  drawTable(stage, [1.8, 0, -2.2, 1.2, 0.4, 0.6]);
  block(stage, [1.98, 0.4, -2.05, 0.32, 0.04, 0.24], accent);
  block(stage, [2, 0.44, -2.03, 0.27, 0.03, 0.2], white);
  stand(stage, [2.65, 0.4, -1.9], fruitBowl(stage));
  block(stage, [3.5, 0.05, -2.2, 0.42, 0.26, 0.42], accent, 0.07);
  stand(
    stage,
    [2.4, 2.9, -1.5],
    variant % 2 ? ceilingFan(stage) : pendant(stage),
    variant % 2 ? 1 : 0.8,
  );
  return stage;
}
