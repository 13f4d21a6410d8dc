import { darken, lighten } from '../drawing/colour';
import { disc, group, line, shape, svgDocument } from '../drawing/markup';
import { cycle, times } from '../drawing/numbers';
import { gold, white } from '../looks/palettes';
import { face } from './face';
import { hairLayers } from './hair';
import { sitters, type Outfit, type Sitter } from './sitters';

const shoulders = 'M-122 322Q-122 262-84 250L-26 230Q0 268 26 230L84 250Q122 262 122 322z';

function clothes({ cloth, outfit }: Sitter): string {
  const lapels = shape(
    'M-28 228L-52 262-38 270-44 282 0 330zM28 228L52 262 38 270 44 282 0 330z',
    darken(cloth, 0.22),
  );
  const shirt = shape('M-27 230Q0 266 27 230L8 322H-8z', white);
  const diamonds = times(
    12,
    (index) => `M${(index % 6) * 36 - 90} ${index < 6 ? 270 : 298}l10 11-10 11-10-11z`,
  );
  const stripes = times(
    11,
    (index) =>
      `M${index * 18 - 90} ${Math.abs(index - 5) < 2 ? 262 : 240 + Math.abs(index - 5) * 4}V322`,
  );
  const neckline = line('M-29 232Q0 274 29 232', gold, 7);
  const details: Record<Outfit, string> = {
    blazer: shirt + lapels,
    suit:
      shirt +
      shape('M-24 222L0 248 24 222 30 236 16 262 0 250-16 262-30 236z', '#e9e6de') +
      shape('M-8 249H8L5 262 11 322H-11L-5 262z', gold) +
      lapels,
    print: shape(diamonds.join(''), lighten(gold, 0.2)) + neckline,
    smock: line(stripes.join(''), white, 5, 0.85) + neckline,
  };
  return shape(shoulders, cloth) + details[outfit];
}

export function drawPortrait(index: number): string {
  const sitter = cycle(sitters, index);
  const isWoman = index % 2 === 0;
  const [behind, over] = hairLayers(sitter);
  const tilt = `rotate(${cycle([-3, 2, 3, -2, 0], index)} 0 210)`;
  const neck = isWoman ? 21 : 26;
  return svgDocument(
    [320, 320],
    shape('M0 0H320V320H0z', sitter.backdrop) +
      disc([160, 160], 132, lighten(sitter.backdrop, 0.4)) +
      group(
        'translate(160 0)',
        group(tilt, behind),
        shape(`M${-neck} 190V226L-34 236V280H34V236L${neck} 226V190z`, darken(sitter.skin, 0.08)),
        shape(`M${-neck} 190V212Q0 236 ${neck} 216V190z`, darken(sitter.skin, 0.3)),
        clothes(sitter),
        group(tilt, face(sitter, isWoman), over),
      ),
  );
}
