import { round } from './numbers';

export type Spot = readonly [x: number, y: number];

export function pair(x: number, y: number): string {
  return `${round(x)} ${round(y)}`;
}

/** Plain `opacity` would cost the rasteriser a separate layer for each shape. */
function faded(opacity: number, part = 'fill'): string {
  return opacity < 1 ? ` ${part}-opacity="${round(opacity, 2)}"` : '';
}

export function shape(path: string, fill: string, opacity = 1): string {
  return `<path d="${path}" fill="${fill}"${faded(opacity)}/>`;
}

export function line(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" stroke="${colour}" stroke-width="${round(width, 1)}"${faded(opacity, 'stroke')}/>`;
}

export function oval([x, y]: Spot, [rx, ry]: Spot, fill: string, opacity = 1): string {
  return `<ellipse cx="${round(x, 1)}" cy="${round(y, 1)}" rx="${round(rx, 1)}" ry="${round(ry, 1)}" fill="${fill}"${faded(opacity)}/>`;
}

export function disc(centre: Spot, radius: number, fill: string, opacity = 1): string {
  return oval(centre, [radius, radius], fill, opacity);
}

export function tablet([x, y]: Spot, [width, height]: Spot, radius: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

/** Short round-ended strokes: leaves, petals and pebbles in very few bytes. */
export function dabs(spots: Spot[], colour: string, size: number, opacity = 1): string {
  const path = spots.map(
    ([x, y], index) => `M${pair(x, y)}l${pair(size / 2, ((index % 3) - 1) * size * 0.4)}`,
  );
  return line(path.join(''), colour, size, opacity);
}

export function group(transform: string, ...children: string[]): string {
  return `<g transform="${transform}">${children.join('')}</g>`;
}

export function svgDocument(size: Spot, body: string, [width, height] = size): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${pair(...size)}" preserveAspectRatio="xMidYMid slice" width="${width}" height="${height}" fill="none" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;
}
