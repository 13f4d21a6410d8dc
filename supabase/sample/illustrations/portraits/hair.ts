import { darken, lighten } from '../drawing/colour';
import { disc, line, shape } from '../drawing/markup';
import { seededRandom, times } from '../drawing/numbers';
import { gold } from '../looks/palettes';
import { scallopedOutline } from '../outdoors/foliage';
import type { Hair, Sitter } from './sitters';

export function hairColour({ grey }: Sitter): string {
  return grey ? '#a9a5a2' : '#20171a';
}

/** What shows behind the head and what covers it. The head is centred on x = 0. */
export function hairLayers(sitter: Sitter): [behind: string, over: string] {
  const colour = hairColour(sitter);
  const sheen = lighten(colour, 0.16);
  const curls = (y: number, width: number, height: number, lobes: number) =>
    shape(scallopedOutline(seededRandom(3), [0, y], [width, height], lobes), colour);
  const roundLine = shape('M-55 138Q-64 64 0 62Q64 64 55 138Q48 94 0 92Q-48 94-55 138z', colour);
  const squareLine = (top: number) =>
    shape(
      `M-54 140Q-62 ${top + 10}-34 ${top + 3}Q0 ${top - 5} 34 ${top + 3}Q62 ${top + 10} 54 140L48 134 46 112 39 98Q0 92-39 98L-46 112-48 134z`,
      colour,
    );
  const parted = shape('M-57 150Q-68 60 0 60Q68 60 57 150Q50 106 14 88Q-10 112-46 118z', colour);
  const plaits = [-1, 1]
    .flatMap((side) =>
      times(
        3,
        (index) =>
          `M${side * (48 + index * 2)} ${124 - index * 14}Q${side * (62 + index * 11)} 170 ${side * (50 + index * 11)} ${284 - index * 8}`,
      ),
    )
    .join('');

  const styles: Record<Hair, [string, string]> = {
    afro: [curls(112, 92, 86, 26), roundLine],
    bob: [
      shape('M-52 94Q-86 160-68 212Q0 226 68 212Q86 160 52 94z', colour),
      parted + line('M-44 100Q-20 74 8 72', sheen, 3),
    ],
    braids: [
      shape('M-58 110L-62 250H62L58 110z', colour),
      parted + line(plaits, colour, 10) + `<g stroke-dasharray="2 8">${line(plaits, sheen, 5)}</g>`,
    ],
    bun: [curls(50, 34, 28, 14), roundLine + line('M-24 66Q0 56 24 66', gold, 6)],
    cropped: ['', roundLine],
    fade: ['', squareLine(60)],
    shaved: ['', line('M-28 86Q-14 76 4 77', lighten(sitter.skin, 0.2), 6, 0.6)],
    twists: [curls(82, 58, 40, 20), squareLine(62)],
    headwrap: [
      '',
      shape(
        'M-6 60Q-44 10-62 40Q-56 62-6 66zM0 60Q26 4 58 26Q58 56 4 68z',
        darken(sitter.cloth, 0.2),
      ) +
        shape('M-56 136Q-82 58 0 46Q82 58 56 136Q44 102 0 94Q-44 102-56 136z', sitter.cloth) +
        line('M-58 108Q-20 70 38 58M-56 86Q-30 62 4 53M58 108Q40 86 14 80', gold, 5) +
        disc([0, 50], 10, gold),
    ],
  };
  return styles[sitter.hair];
}
