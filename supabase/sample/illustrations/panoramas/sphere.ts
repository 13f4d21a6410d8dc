import { between, type Lens, type Point } from '../drawing/camera';
import type { Spot } from '../drawing/markup';

export const panoramaSize: Spot = [4096, 2048];

const pixelsPerRadian = panoramaSize[0] / (2 * Math.PI);
const longestPiece = 24;
const deepestSplit = 10;

/** The equirectangular projection from `eye`, with the z axis `heading` degrees right of the middle. */
export function sphereLens(eye: Point, heading: number): Lens {
  const fromEye = ([x, y, z]: Point): Point => [x - eye[0], y - eye[1], z - eye[2]];

  function project(point: Point): Spot {
    const [x, y, z] = fromEye(point);
    const longitude = Math.atan2(x, z) + ((heading + 180) * Math.PI) / 180;
    return [longitude * pixelsPerRadian, Math.atan2(Math.hypot(x, z), y) * pixelsPerRadian];
  }

  /** A straight edge is a curve here, so it is halved until its pieces are short. */
  function edge(from: Point, to: Point, depth = 0): Spot[] {
    const [start, end] = [project(from), project(to)];
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    if (length < longestPiece || depth === deepestSplit) return [start];
    const middle = between(from, to, 0.5);
    return [...edge(from, middle, depth + 1), ...edge(middle, to, depth + 1)];
  }

  return {
    project,
    scaleAt: (point) => pixelsPerRadian / Math.hypot(...fromEye(point)),
    projectOutline: (points) =>
      points.flatMap((point, index) => edge(point, points[(index + 1) % points.length] ?? point)),
  };
}
