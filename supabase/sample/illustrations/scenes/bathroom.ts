import { lighten } from '../drawing/colour';
import { disc, line, oval, shape, tablet } from '../drawing/markup';
import { times } from '../drawing/numbers';
import { block, poolOfShade } from '../drawing/solids';
import type { Look, Stage } from '../drawing/stage';
import { decal, frontSurface, paint, stand, type Surface } from '../drawing/surface';
import { drawHousePlant, drawRug } from '../indoors/decor';
import { drawTiles, tap } from '../indoors/fittings';
import { drawCabinet } from '../indoors/furniture';
import { createRoom } from '../indoors/room';
import { drawWindow } from '../indoors/window';
import { charcoal, gold, roomPalette, white } from '../looks/palettes';

function porcelain(stage: Stage): string {
  return stage.gradient([stage.tone(white), stage.tone(white, 0.7)], [0.6, 1]);
}

function drawBath(stage: Stage, metal: string): void {
  poolOfShade(stage, [1, 0, -0.6], 1.8, 1);
  stand(stage, [1.05, 0.55, -0.2], tap(metal), 1.3);
  decal(
    frontSurface(stage, [0.95, 0, -0.7]),
    [0, 0],
    shape('M-82-58H82Q78 0 46 2H-46Q-78 0-82-58z', porcelain(stage)),
    oval([0, -58], [85, 11], stage.tone(white)),
    oval([0, -58], [76, 7], '#a9dbe0'),
    shape('M22-50H50V-18H22z', stage.tone(roomPalette(stage).accent)),
  );
}

export function drawShower(back: Surface, metal: string): void {
  const { stage } = back;
  block(stage, [0.02, 0, -1, 1.5, 0.07, 1], white);
  decal(
    back,
    [0.8, 1.1],
    line('M0 0V-104q0-10-12-10H-24v8M-8 0H8', metal, 3),
    line('M-38-104h28', metal, 4),
    line(times(5, (jet) => `M${jet * 6 - 36}-96l${jet * 3 - 6} 70`).join(''), '#ffffff', 0.8, 0.7),
  );
  const screen = frontSurface(stage, [0.02, 0.07, -1]);
  paint(screen, [[0, 0, 1.5, 2.05]], '#d8f1f2', 0.3);
  paint(
    screen,
    [
      [0, 2.05, 1.5, 0.025],
      [0.74, 0, 0.02, 2.05],
      [1.48, 0, 0.025, 2.05],
      [0.83, 0.9, 0.02, 0.28],
    ],
    metal,
  );
}

export function lavatory(stage: Stage): string {
  return [
    tablet([-19, -82], [38, 42], 5, porcelain(stage)),
    tablet([-21, -85], [42, 6], 3, stage.tone(white)),
    shape('M-23-38H21Q20-18 10-14L12 4H-14L-12-14Q-22-18-23-38z', porcelain(stage)),
    oval([-1, -38], [23, 7], stage.tone(white, 0.6)),
    oval([-1, -40], [23, 7], stage.tone(white)),
  ].join('');
}

export function drawBasin(back: Surface, metal: string): void {
  const { stage } = back;
  const { wood, accent } = roomPalette(stage);
  const glass = stage.gradient(['#eef8f8', '#a9cbd4'], [1, 1]);
  const mirror =
    stage.variant % 3 === 1
      ? tablet([-33, -43], [66, 86], 14, metal) + tablet([-31, -41], [62, 82], 12, glass)
      : disc([0, 0], 39, metal) + disc([0, 0], 37, glass);
  decal(back, [2.5, 1.7], mirror, line('M-18 6L6-18M-12 16L16-12', '#ffffff', 2.5, 0.7));
  drawCabinet(stage, [2, 0.2, -0.5, 1, 0.58, 0.5], wood, 2);
  block(stage, [1.98, 0.78, -0.52, 1.04, 0.04, 0.52], white);
  stand(stage, [2.58, 0.86, -0.08], tap(metal));
  stand(
    stage,
    [2.5, 0.82, -0.3],
    shape('M-24-13H24Q22 0 12 1H-12Q-22 0-24-13z', porcelain(stage)) +
      oval([0, -13], [24, 3.5], stage.tone(white, 0.8)) +
      tablet([32, -14], [6, 14], 2, accent),
  );
}

export function drawBathroom(look: Look): Stage {
  const { stage, back, side } = createRoom(look, { zoom: 200, tiled: true });
  const { variant } = look;
  const { feature, fabric, accent } = roomPalette(stage);
  const metal = variant % 3 ? charcoal : gold;
  const hasBath = variant % 2 === 0;
  drawTiles(
    back,
    [0, 0, 9, hasBath ? 1.25 : 2.8],
    hasBath ? '#f3eee4' : lighten(feature, 0.25),
    0.16,
  );
  drawTiles(side, [-6, 0, 6, 1.25], '#f3eee4', 0.16);
  if (hasBath) drawWindow(back, [0.4, 1.45, 1.1, 0.85], true);
  else drawWindow(side, [-2, 1.45, 0.8, 0.85], true);
  decal(
    side,
    [-1.5, 1.1],
    line('M-32 0H32', metal, 2.5),
    tablet([-26, -2], [24, 54], 2, fabric),
    tablet([2, -2], [24, 42], 2, accent),
  );
  drawRug(stage, [1.7, -1.7, 1.3, 0.85]);
  if (hasBath) drawBath(stage, metal);
  else drawShower(back, metal);

  drawBasin(back, metal);
  poolOfShade(stage, [3.55, 0, -0.35], 0.6);
  stand(stage, [3.55, 0, -0.35], lavatory(stage));
  drawHousePlant(stage, [4.15, 0, -0.6], 0.8);
  return stage;
}
