import { project, projectOutline, scaleAt, type Point } from './camera';
import { group, pair, shape, type Spot } from './markup';
import { round, times } from './numbers';
import type { Stage } from './stage';

/** A flat face with its own coordinates, so one window can be drawn on any wall. */
export interface Surface {
  stage: Stage;
  shade: number;
  at: (across: number, up: number, out?: number) => Point;
}

export type Area = readonly [across: number, up: number, width: number, height: number];

export function frontSurface(stage: Stage, [x, y, z]: Point): Surface {
  return { stage, shade: 0.1, at: (across, up, out = 0) => [x + across, y + up, z - out] };
}

export function sideSurface(stage: Stage, [x, y, z]: Point): Surface {
  return { stage, shade: 0.85, at: (across, up, out = 0) => [x + out, y + up, z + across] };
}

export function levelSurface(stage: Stage, [x, y, z]: Point = [0, 0, 0]): Surface {
  return { stage, shade: 0, at: (across, up, out = 0) => [x + across, y + out, z + up] };
}

export function outline(stage: Stage, points: Point[]): string {
  const spots = projectOutline(stage.camera, points);
  const written = spots.map(
    ([x, y]) => `${round(x, stage.precision)} ${round(y, stage.precision)}`,
  );
  return written.length ? `M${written.join(' ')}z` : '';
}

export function areaOutline({ stage, at }: Surface, [x, y, width, height]: Area): string {
  return outline(stage, [at(x, y), at(x + width, y), at(x + width, y + height), at(x, y + height)]);
}

/** Fills areas with exactly this paint: for gradients and whatever gives its own light. */
export function fill(surface: Surface, areas: Area[], paint: string, opacity = 1): void {
  const path = areas.map((area) => areaOutline(surface, area)).join('');
  surface.stage.draw(shape(path, paint, opacity));
}

/** Fills areas with a colour as the light on this surface shows it. */
export function paint(surface: Surface, areas: Area[], colour: string, opacity = 1): void {
  fill(surface, areas, surface.stage.tone(colour, surface.shade), opacity);
}

export function shadow(surface: Surface, areas: Area[], opacity = 0.28): void {
  fill(surface, areas, surface.stage.light.shadow, opacity);
}

export function grow([x, y, width, height]: Area, margin: number): Area {
  return [x - margin, y - margin, width + margin * 2, height + margin * 2];
}

/** The thin uprights that divide an area into equal parts. */
export function uprights([x, y, width, height]: Area, parts: number, thickness: number): Area[] {
  const count = Math.round(parts);
  return times(count - 1, (index) => [
    x + (width * (index + 1)) / count - thickness / 2,
    y,
    thickness,
    height,
  ]);
}

/** The thin rails that divide an area into equal parts. */
export function rails([x, y, width, height]: Area, parts: number, thickness: number): Area[] {
  return uprights([y, x, height, width], parts, thickness).map(([up]) => [x, up, width, thickness]);
}

/** Lays a flat drawing, measured in centimetres, on a surface. */
export function decal({ stage, at }: Surface, [across, up]: Spot, ...markup: string[]): void {
  const [x, y] = project(stage.camera, at(across, up));
  const axes = [at(across + 0.01, up), at(across, up - 0.01)]
    .map((point) => project(stage.camera, point))
    .flatMap(([toX, toY]) => [round(toX - x, 3), round(toY - y, 3)]);
  stage.draw(group(`matrix(${axes.join(' ')} ${pair(x, y)})`, ...markup));
}

/** Stands a flat drawing, measured in centimetres, at a point. A negative size mirrors it. */
export function stand(stage: Stage, point: Point, markup: string, size = 1): void {
  const scale = round((scaleAt(stage.camera, point) * size) / 100, 3);
  const place = pair(...project(stage.camera, point));
  const id = stage.define(`<g>${markup}</g>`);
  stage.draw(`<use href="#${id}" transform="matrix(${scale} 0 0 ${Math.abs(scale)} ${place})"/>`);
}
