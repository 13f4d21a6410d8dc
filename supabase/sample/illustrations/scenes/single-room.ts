import { drawDoor } from '../buildings/openings';
import { disc, line, oval } from '../drawing/markup';
import { times } from '../drawing/numbers';
import { block } from '../drawing/solids';
import type { Look, Stage } from '../drawing/stage';
import { stand, type Area } from '../drawing/surface';
import { drawHousePlant, drawRug, drawWallArt } from '../indoors/decor';
import { drawBed, drawCabinet, drawTable } from '../indoors/furniture';
import { tableLamp } from '../indoors/lamps';
import { createRoom } from '../indoors/room';
import { drawCurtains, drawWindow } from '../indoors/window';
import { charcoal, roomPalette, white } from '../looks/palettes';

function standingFan(stage: Stage): string {
  const blades = times(
    3,
    (index) =>
      `<g transform="rotate(${index * 120 + 20} 0 -112)">${oval([0, -124], [7, 11], stage.tone('#5aa6c8'))}</g>`,
  );
  return [
    oval([0, -2], [20, 5], charcoal),
    line('M0-4V-110', charcoal, 4),
    disc([0, -112], 26, white, 0.55),
    ...blades,
    line('M-26-112a26 26 0 1 0 52 0a26 26 0 1 0-52 0', charcoal, 1.5),
    disc([0, -112], 4, charcoal),
  ].join('');
}

export function drawSingleRoom(look: Look): Stage {
  const { stage, back, side } = createRoom(look, { zoom: 186, tiled: true });
  const { variant } = look;
  const { accent, wood, fabric } = roomPalette(stage);
  const window: Area = [variant % 2 ? 1.7 : 0.7, 1.2, 1.2, 1.15];
  drawWindow(back, window, true);
  drawCurtains(back, window, variant % 2 ? '#f6e8c8' : accent);
  drawWallArt(side, [-1.2, 1.7], 0.9);
  if (variant % 3) drawDoor(back, [3.6, 0, 0.85, 2.1], wood);
  drawRug(stage, [1.6, -2.3, 1.7, 1.2]);
  drawBed(stage, 0.15, 1.1);
  drawTable(stage, [1.9, 0, -0.6, 1.1, 0.76, 0.55]);
  stand(stage, [2.8, 0.76, -0.3], tableLamp(stage), 0.8);
  block(stage, [2.05, 0.76, -0.45, 0.3, 0.05, 0.22], fabric);
  drawTable(stage, [2.2, 0, -1, 0.4, 0.45, 0.36]);
  if (variant % 3 === 0) drawCabinet(stage, [3.3, 0.06, -0.55, 1, 1.9, 0.52], wood, 2);
  drawHousePlant(stage, [2.5, 0.76, -0.2], 0.25);
  stand(stage, [3.75, 0, -1.3], standingFan(stage));
  return stage;
}
