import { white } from '../looks/palettes';
import { projectOutline, scaleAt, type Point } from './camera';
import { line, oval, shape } from './markup';
import type { Stage } from './stage';
import {
  decal,
  frontSurface,
  levelSurface,
  outline,
  paint,
  sideSurface,
  type Area,
} from './surface';

export type Box = readonly [
  x: number,
  y: number,
  z: number,
  width: number,
  height: number,
  depth: number,
];

/** True when the viewer sees these corners run anticlockwise, that is, from outside. */
export function facesViewer(stage: Stage, corners: Point[]): boolean {
  const spots = projectOutline(stage.camera, corners);
  const winding = spots.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = spots[(index + 1) % spots.length] ?? [x, y];
    return sum + x * nextY - nextX * y;
  }, 0);
  return winding < 0;
}

/** Draws the visible faces of a box, its edges rounded by `softness` metres, and returns them. */
export function block(
  stage: Stage,
  [x, y, z, width, height, depth]: Box,
  colour: string,
  softness = 0,
) {
  const [right, top, back] = [x + width, y + height, z + depth];
  const faces: [shade: number, corners: Point[]][] = [
    [
      0.4,
      [
        [x, y, back],
        [x, y, z],
        [x, top, z],
        [x, top, back],
      ],
    ],
    [
      0.85,
      [
        [right, y, z],
        [right, y, back],
        [right, top, back],
        [right, top, z],
      ],
    ],
    [
      softness ? 0.4 : 0.08,
      [
        [x, y, z],
        [right, y, z],
        [right, top, z],
        [x, top, z],
      ],
    ],
    [
      0,
      [
        [x, top, z],
        [right, top, z],
        [right, top, back],
        [x, top, back],
      ],
    ],
  ];
  for (const [shade, corners] of faces.filter(([, corners]) => facesViewer(stage, corners))) {
    const path = outline(stage, corners);
    stage.draw(shape(path, stage.tone(colour, shade)));
    if (softness)
      stage.draw(
        line(path, stage.tone(colour, shade), softness * 2 * scaleAt(stage.camera, [x, y, z])),
      );
  }
  return {
    front: frontSurface(stage, [x, y, z]),
    side: sideSurface(stage, [right, y, z]),
    top: levelSurface(stage, [x, top, z]),
  };
}

/** A white slab. Only its `overhang` shows from below, because walls hide the rest. */
export function slab(stage: Stage, box: Box, overhang: number): void {
  const [x, y, z, width, , depth] = box;
  const rim: Area[] = [
    [0, 0, width, overhang],
    [width - overhang, 0, overhang, depth],
  ];
  if (y > stage.camera.eye) paint({ ...levelSurface(stage, [x, y, z]), shade: 1 }, rim, '#efe6da');
  block(stage, box, white);
}

/** The shadow that a box throws on the ground, away from a sun on the left. */
export function castShadow(stage: Stage, [x, , z, width, height, depth]: Box): void {
  const reach = height * stage.light.shadowLength;
  const right = x + width;
  const corners: Point[] = [
    [x - 0.1, 0, z - 0.2],
    [right, 0, z - 0.2],
    [right + reach, 0, z + reach * 0.1],
    [right + reach, 0, z + depth + reach * 0.1],
    [x, 0, z + depth],
  ];
  stage.draw(shape(outline(stage, corners), stage.light.shadow, 0.3));
}

export function poolOfShade(stage: Stage, [x, y, z]: Point, width: number, depth = width): void {
  decal(
    levelSurface(stage, [0, y, 0]),
    [x, z],
    oval([0, 0], [width * 70, depth * 70], stage.glow(stage.light.shadow), 0.6),
  );
}
