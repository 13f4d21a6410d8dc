import { shape } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import type { Stage } from '../drawing/stage';
import { stand } from '../drawing/surface';
import { clay, green, white } from '../looks/palettes';
import { hazy } from '../outdoors/landscape';
import { coconutPalm } from '../outdoors/palms';
import { birds, cloud, sun } from '../outdoors/sky';
import { drawSkyline } from '../outdoors/skyline';
import { flameTree, mangoTree } from '../outdoors/trees';

function farHouse(stage: Stage, roof: string): string {
  return [
    shape('M-450 0V-310H250V0z', stage.tone(white)),
    shape('M250 0V-310H480V0zM-450-310H250v50H-450z', stage.tone(white, 0.7)),
    shape('M-520-300L-250-520H130L290-300z', hazy(stage, roof, 0.12)),
    shape('M130-520L540-305 290-300z', stage.tone(roof, 0.8)),
    shape('M-380-220h130v120h-130zM40-220h130v120H40zM-150-220h90V0h-90z', hazy(stage, green, 0.2)),
  ].join('');
}

/** The sky, the city's towers and the roofs of the next streets. */
export function drawDistance(stage: Stage): void {
  stage.draw(
    shape('M0 0H1600V480H0z', stage.gradient(['#fdf6e6', '#fde6b6', '#f8b673'], [0.12, 1])),
    sun(stage, [880, 290]),
    cloud(stage, [1040, 170], 0.9),
    cloud(stage, [1480, 80], 0.7),
    birds(stage, [960, 210]),
    shape('M0 480V420Q200 380 420 416T900 410T1600 390V480z', hazy(stage, '#3c7a74', 0.76)),
    shape('M0 470H1600V640H0z', stage.gradient([hazy(stage, '#5f9a4c', 0.2), stage.tone(green)])),
  );
  drawSkyline(stage, 170, 640);
  times(9, (index) => {
    const tree = cycle([mangoTree, coconutPalm, mangoTree, flameTree, coconutPalm], index);
    stand(stage, [index * 6.4 - 80, 0, 46], tree(stage), stage.random(0.7, 1.05));
  });
  times(4, (index) => {
    const x = index * 12.5 - 66;
    stand(
      stage,
      [x, 0, 34 - (index % 2) * 8],
      farHouse(stage, cycle([clay, green, clay], index)),
      0.85,
    );
    stand(stage, [x + 8, 0, 22], mangoTree(stage), index % 2 ? 0.42 : -0.52);
  });
}
