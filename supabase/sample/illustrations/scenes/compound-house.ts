import { drawDoor, drawWindows } from '../buildings/openings';
import { drawRoof } from '../buildings/roofs';
import { drawBalcony, drawVeranda } from '../buildings/verandas';
import { drawWalls } from '../buildings/walls';
import { group, line, shape, tablet } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import type { Box } from '../drawing/solids';
import { createStage, type Look, type Stage } from '../drawing/stage';
import { paint, stand, type Surface } from '../drawing/surface';
import { clay, gold, green, housePalette, timber, white } from '../looks/palettes';
import { drawBackTrees, drawNearLeaves, plant } from '../outdoors/garden';
import { drawLandscape } from '../outdoors/landscape';
import { plantain, pottedPalm } from '../outdoors/palms';
import { basin, passerBy, tankOnStand, waterTank } from '../outdoors/props';
import { drawPaving } from '../outdoors/roads';

function drawRooms(wall: Surface, count: number, floor: number): void {
  const { accent, roof } = housePalette(wall.stage);
  if (!floor) paint(wall, [[0, 0, count * 3.5, 1]], accent);
  times(count, (index) => {
    drawDoor(wall, [0.5 + index * 3.5, floor + 0.2, 0.95, 2.15], index % 2 ? timber : roof);
    drawWindows(wall, [[1.95 + index * 3.5, floor + 1.2, 1.15, 1.15]], true);
  });
}

function washingLine(stage: Stage): string {
  const cloths = times(4, (index) => {
    const colour = cycle([gold, '#2f6fa8', white, clay, green], index + stage.variant);
    return group(
      `translate(${index * 82 - 156} ${index % 3 ? -178 : -186})`,
      shape(`M0 0H66l5 ${index % 2 ? 104 : 78}q-34 8-68 0z`, stage.tone(colour)),
      line(
        'M8 24l13 12 13-12 13 12 13-12M8 52l13 12 13-12 13 12 13-12',
        stage.tone(colour === gold ? green : gold),
        5,
      ),
    );
  });
  return (
    line('M-190 0V-205M190 0V-205', stage.tone(timber, 0.5), 7) +
    line('M-190-198Q0-160 190-198', stage.tone(white), 2) +
    cloths.join('')
  );
}

function bench(stage: Stage): string {
  return (
    line('M-62 0L-56-42M62 0L56-42', stage.tone(timber, 0.8), 8) +
    tablet([-80, -50], [160, 11], 3, stage.tone(timber))
  );
}

export function drawCompoundHouse(look: Look): Stage {
  const { variant } = look;
  const twoStoreys = variant % 3 === 1;
  const stage = createStage(look, {
    turn: 14 + variant * 3,
    distance: 28,
    eye: 2.8,
    zoom: 56,
    origin: [660, twoStoreys ? 630 : 590],
  });
  drawLandscape(stage, '#d99c68');
  drawBackTrees(stage, 7);
  stand(stage, [8, 0, 8], tankOnStand(stage));
  drawPaving(stage, [-6, -9, 15, 11], variant % 2 ? '#e4d6be' : '#e3b98c');

  const height = twoStoreys ? 6.1 : 3.1;
  const range = drawWalls(stage, [-6.5, 0, 1.3, 14, height, 5]);
  drawRooms(range.front, 4, 0);
  drawVeranda(stage, [-6.5, 0, 0, 14, height, 1.3], 5);
  if (twoStoreys) {
    drawRooms(range.front, 4, 3);
    drawBalcony(stage, [-6.5, 2.9, -0.1, 14, 0.25, 1.4], 'breeze-block');
  }
  drawRoof(stage, [-6.5, 0, 0, 14, height, 6.3], 'hipped');

  const wing: Box = [-9.4, 0, -7, 4.2, 3.1, 7];
  const { front, side } = drawWalls(stage, wing);
  drawRooms({ ...side, shade: 0.5 }, 2, 0);
  drawWindows(front, [[1.3, 1.2, 1.6, 1.2]], true);
  drawRoof(stage, wing, variant % 2 ? 'hipped' : 'gabled', twoStoreys ? 0.01 : 2.6);

  plant(stage, [8.4, 0, -0.6], waterTank(stage), 0.9);
  stand(stage, [-3.2, 0, -0.8], pottedPalm(stage, clay), 1.1);
  plant(stage, [-2.4, 0, -4], bench(stage));
  plant(stage, [variant % 2 ? 5.6 : 3.4, 0, -5.4], washingLine(stage));
  stand(stage, [4.4, 0, -7], basin(stage, '#2f7fb8'));
  stand(stage, [5.3, 0, -6.8], basin(stage, '#d9483a'), 0.8);
  if (variant % 2) stand(stage, [1.4, 0, -6.4], passerBy(stage, green));
  plant(stage, [9.6, 0, -5.6], plantain(stage), 1);
  drawNearLeaves(stage);
  return stage;
}
