import { between, type Point } from '../drawing/camera';
import { darken, lighten } from '../drawing/colour';
import { disc, line, shape } from '../drawing/markup';
import { times } from '../drawing/numbers';
import { facesViewer, slab, type Box } from '../drawing/solids';
import type { Stage } from '../drawing/stage';
import { decal, frontSurface, outline } from '../drawing/surface';
import { housePalette, white } from '../looks/palettes';

type RoofForm = 'hipped' | 'gabled' | 'flat';

const overhang = 0.55;
const fascia = 0.2;

function drawSlope(stage: Stage, corners: [Point, Point, Point, Point], shade: number): void {
  if (!facesViewer(stage, corners)) return;
  const { roof } = housePalette(stage);
  const [eaveStart, eaveEnd, ridgeEnd, ridgeStart] = corners;
  const path = outline(stage, corners);
  const courses = times(6, (index) =>
    outline(stage, [
      between(eaveStart, ridgeStart, (index + 1) / 7),
      between(eaveEnd, ridgeEnd, (index + 1) / 7),
    ]),
  );
  stage.draw(
    shape(
      path,
      stage.gradient([stage.tone(lighten(roof, 0.16), shade), stage.tone(roof, shade)], [0.4, 1]),
    ),
    line(courses.join(''), stage.tone(darken(roof, 0.3), shade), 1.4, 0.5),
    line(path, stage.tone(lighten(roof, 0.2), shade), 2.5),
  );
}

/** Roofs the top of `walls`. A wing's ridge runs `reach` metres further back, into the main roof. */
export function drawRoof(stage: Stage, walls: Box, form: RoofForm, reach = 0): void {
  const [x, y, z, width, height, depth] = walls;
  const [left, right, near] = [x - overhang, x + width + overhang, z - overhang];
  const far = z + depth + (reach ? -overhang : overhang);
  const thickness = form === 'flat' ? 0.4 : fascia;
  slab(stage, [left, y + height, near, right - left, thickness, far - near], overhang);
  if (form === 'flat') return;

  const eave = y + height + fascia;
  const inset =
    reach || form === 'gabled' ? (right - left) / 2 : Math.min(right - left, far - near) / 2;
  const ridge = eave + Math.min(inset * 0.6, 2.8);
  const ridgeNear = form === 'gabled' ? near : near + inset;
  const ridgeFar = reach || form === 'gabled' ? far + reach : far - inset;
  const [peakLeft, peakRight]: [Point, Point] = [
    [left + inset, ridge, ridgeNear],
    [right - inset, ridge, ridgeNear],
  ];
  drawSlope(
    stage,
    [[left, eave, far], [left, eave, near], peakLeft, [left + inset, ridge, ridgeFar]],
    0,
  );
  drawSlope(
    stage,
    [[right, eave, near], [right, eave, far], [right - inset, ridge, ridgeFar], peakRight],
    0.8,
  );
  if (form === 'hipped')
    return drawSlope(stage, [[left, eave, near], [right, eave, near], peakRight, peakLeft], 0);

  const gable = outline(stage, [[left, eave, near], [right, eave, near], peakLeft]);
  stage.draw(
    shape(gable, stage.tone(housePalette(stage).accent, 0.2)),
    line(gable, stage.tone(white), stage.camera.zoom * 0.17),
  );
  decal(
    frontSurface(stage, [left + inset, eave, near]),
    [0, (ridge - eave) * 0.42],
    disc([0, 0], 30, stage.tone(white)),
    line('M-16-11H16M-20 0H20M-16 11H16', stage.tone(housePalette(stage).metal), 5),
  );
}
