import { darken, lighten, mix } from '../drawing/colour';
import { disc, group, line, oval, shape } from '../drawing/markup';
import { gold, white } from '../looks/palettes';
import { hairColour } from './hair';
import type { Sitter } from './sitters';

const ink = '#20130f';

function bothSides(...markup: string[]): string {
  return markup.join('') + group('scale(-1 1)', ...markup);
}

function beard(sitter: Sitter): string {
  const { jaw } = sitter;
  if (sitter.beard === 'goatee')
    return shape(
      'M-27 186Q-26 170 0 172Q26 170 27 186Q28 216 0 217Q-28 216-27 186z',
      hairColour(sitter),
      0.85,
    );
  if (sitter.beard !== 'full') return '';
  return shape(
    `M-54 140C-55 186 ${-jaw - 4} 220 0 221C${jaw + 4} 220 55 186 54 140Q48 172 30 178Q18 169 0 172Q-18 169-30 178Q-48 172-54 140z`,
    hairColour(sitter),
    0.92,
  );
}

export function face(sitter: Sitter, isWoman: boolean): string {
  const { skin, jaw } = sitter;
  const lips = isWoman ? mix(skin, '#a02838', 0.6) : mix(darken(skin, 0.1), '#a85a50', 0.35);
  return [
    bothSides(
      oval([54, 146], [8, 13], darken(skin, 0.1)),
      isWoman ? line('M56 159a8 10 0 1 0 .1 0', gold, 3.5) : '',
    ),
    shape(`M-53 130C-55 50 55 50 53 130C54 180 ${jaw} 213 0 214C${-jaw} 213-54 180-53 130z`, skin),
    shape(`M34 82Q54 98 53 130C54 180 ${jaw} 213 0 214Q58 180 34 82z`, ink, 0.12),
    bothSides(oval([32, 163], [12, 8], '#e07a58', 0.2)),
    beard(sitter),
    bothSides(
      line('M12 122Q24 115 37 122', ink, isWoman ? 3 : 4.5),
      shape('M12 140Q23 128 35 139Q24 145 12 140z', white),
      disc([23, 137], 5.4, ink),
      line(`M12 139Q23 127 35 138${isWoman ? 'l4-3' : ''}`, ink, 2.2),
    ),
    disc([-21, 135], 1.5, white),
    disc([25, 135], 1.5, white),
    oval([-1, 157], [5, 4], lighten(skin, 0.16)),
    line('M-11 159Q-15 167-7 166Q0 171 7 166Q15 167 11 159', darken(skin, 0.42), 2.2),
    shape('M-23 179Q-8 175 0 177Q8 175 23 179Q17 200 0 200Q-17 200-23 179z', lips),
    shape('M-19 181Q0 184 19 181Q12 192 0 192Q-12 192-19 181z', white),
    sitter.glasses
      ? bothSides(
          line(
            'M0 135Q4 133 7 135Q7 124 24 125Q42 124 41 136Q41 152 24 152Q7 152 7 135M41 133L53 130',
            isWoman ? gold : ink,
            2.6,
          ),
        )
      : '',
  ].join('');
}
