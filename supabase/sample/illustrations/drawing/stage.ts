import type { Light } from '../looks/lights';
import type { Camera } from './camera';
import { mix, multiply } from './colour';
import { group, svgDocument, type Spot } from './markup';
import { round, seededRandom } from './numbers';

export interface Look {
  variant: number;
  light: Light;
  seed: number;
  mirrored: boolean;
}

export type Stage = ReturnType<typeof createStage>;

/** Collects a picture from back to front: whatever is drawn later covers what came before. */
export function createStage(look: Look, camera: Camera, size: Spot = [1200, 800]) {
  const layers: string[] = [];
  const definitions = new Map<string, string>();

  /** Stores an element once, however often it is asked for, and gives its id. */
  function define(element: string): string {
    const id = definitions.get(element) ?? `d${definitions.size}`;
    definitions.set(element, id);
    return id;
  }

  function stops(colours: string[]): string {
    const offset = (index: number) => round(index / (colours.length - 1), 2);
    return colours
      .map((colour, index) => `<stop offset="${offset(index)}" stop-color="${colour}"/>`)
      .join('');
  }

  return {
    ...look,
    camera,
    size,
    define,
    /** Decimal places kept in outlines. */
    precision: 1,
    random: seededRandom(look.seed),
    draw: (...markup: string[]) => void layers.push(...markup),
    /** A colour as this light shows it, from full sun (0) to full shade (1). */
    tone: (colour: string, shade = 0) =>
      multiply(colour, mix(look.light.sunlit, look.light.shaded, shade)),
    gradient: (colours: string[], [x, y]: Spot = [0, 1]) =>
      `url(#${define(`<linearGradient x2="${x}" y2="${y}">${stops(colours)}</linearGradient>`)})`,
    glow: (colour: string) =>
      `url(#${define(`<radialGradient>${stops([colour, `${colour}55`, `${colour}00`])}</radialGradient>`)})`,
    toSvg(pixels: Spot = size): string {
      const defined = [...definitions].map(([element, id]) =>
        element.replace(/^<\w+/, `$& id="${id}"`),
      );
      const picture = look.mirrored
        ? group(`matrix(-1 0 0 1 ${size[0]} 0)`, ...layers)
        : layers.join('');
      return svgDocument(size, `<defs>${defined.join('')}</defs>${picture}`, pixels);
    },
  };
}
