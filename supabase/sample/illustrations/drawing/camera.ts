import type { Spot } from './markup';

/** Metres: x runs to the right, y up and z away from the viewer. */
export type Point = readonly [x: number, y: number, z: number];

/** Another way than perspective to flatten a scene. */
export interface Lens {
  scaleAt: (point: Point) => number;
  project: (point: Point) => Spot;
  projectOutline: (points: Point[]) => Spot[];
}

export interface Camera {
  /** Degrees walked round to the right, which brings right-hand walls into view. */
  turn: number;
  distance: number;
  eye: number;
  /** Pixels to the metre at the origin. */
  zoom: number;
  /** Where the origin falls in the picture. */
  origin: Spot;
  lens?: Lens;
}

const nearestDepth = 1;

function depthOf({ turn, distance }: Camera, [x, , z]: Point): number {
  const angle = (turn * Math.PI) / 180;
  return distance - x * Math.sin(angle) + z * Math.cos(angle);
}

export function horizonOf({ origin, eye, zoom }: Camera): number {
  return origin[1] - eye * zoom;
}

export function scaleAt(camera: Camera, point: Point): number {
  if (camera.lens) return camera.lens.scaleAt(point);
  return (camera.zoom * camera.distance) / depthOf(camera, point);
}

/** Two-point perspective: uprights stay upright, as in an architect's drawing. */
export function project(camera: Camera, point: Point): Spot {
  if (camera.lens) return camera.lens.project(point);
  const [x, y, z] = point;
  const angle = (camera.turn * Math.PI) / 180;
  const scale = scaleAt(camera, point);
  const across = x * Math.cos(angle) + z * Math.sin(angle);
  return [camera.origin[0] + across * scale, horizonOf(camera) + (camera.eye - y) * scale];
}

export function between(from: Point, to: Point, amount: number): Point {
  const along = (axis: 0 | 1 | 2) => from[axis] + (to[axis] - from[axis]) * amount;
  return [along(0), along(1), along(2)];
}

/** Cuts off what lies behind the viewer, which would otherwise be projected upside down. */
export function projectOutline(camera: Camera, points: Point[]): Spot[] {
  if (camera.lens) return camera.lens.projectOutline(points);
  const visible = points.flatMap((point, index) => {
    const next = points[(index + 1) % points.length] ?? point;
    const here = depthOf(camera, point) - nearestDepth;
    const there = depthOf(camera, next) - nearestDepth;
    const crossing = here * there < 0 ? [between(point, next, here / (here - there))] : [];
    return here >= 0 ? [point, ...crossing] : crossing;
  });
  return visible.map((point) => project(camera, point));
}
