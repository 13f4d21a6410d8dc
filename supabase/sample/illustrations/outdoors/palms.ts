import { dabs, group, line, pair, shape } from '../drawing/markup';
import { times } from '../drawing/numbers';
import type { Stage } from '../drawing/stage';

function frondOutline(): string {
  const spine = (t: number) => [300 * t, -210 * t + 240 * t * t] as const;
  const leaflets = times(13, (index) => {
    const t = (index + 1) / 14;
    const length = 26 + 52 * Math.sin(t * Math.PI);
    const [x, y] = spine(t);
    const [from, to] = [pair(...spine(t - 0.05)), pair(...spine(t + 0.05))];
    return `M${from} ${pair(x + 22, y + length)} ${to} ${pair(x + length * 0.7, y - length * (0.62 - t * 0.7))}z`;
  });
  return leaflets.join('');
}

function fronds(
  stage: Stage,
  spread: readonly (readonly [angle: number, colour: string])[],
): string {
  const id = stage.define(`<path d="${frondOutline()}"/>`);
  const side = (size: string, lean: number, shade: number) =>
    spread.map(
      ([angle, colour]) =>
        `<use href="#${id}" transform="scale(${size})rotate(${angle + lean})" fill="${stage.tone(colour, shade)}"/>`,
    );
  return [...side('.9', 8, 0.5), ...side('-.92 .92', 0, 0)].join('');
}

export function coconutPalm(stage: Stage): string {
  return [
    shape('M-20 0Q-30-420 52-800H70Q4-420 22 0z', stage.tone('#b09270')),
    shape('M4 0Q-10-420 62-800H70Q4-420 22 0z', stage.tone('#8a6c52', 0.7)),
    group(
      'translate(60 -800)',
      fronds(stage, [
        [58, '#245f40'],
        [-58, '#4f9446'],
        [24, '#337a45'],
        [-18, '#6aa94a'],
      ]),
      dabs(
        [
          [-20, 18],
          [6, 26],
        ],
        stage.tone('#c79a3c'),
        26,
      ),
    ),
  ].join('');
}

export function pottedPalm(stage: Stage, pot: string): string {
  return [
    group(
      'translate(0 -40)scale(.3 .5)',
      fronds(stage, [
        [-66, '#2a6c46'],
        [-42, '#3f8a4a'],
        [-14, '#69a84e'],
      ]),
    ),
    shape(
      'M-21-44H21Q24-14 14 0H-14Q-24-14-21-44z',
      stage.gradient([stage.tone(pot), stage.tone(pot, 1)], [1, 0]),
    ),
    line('M-21-32H21', stage.tone('#fdf3dc'), 2, 0.7),
  ].join('');
}

export function plantain(stage: Stage): string {
  const blade =
    'M0 0Q20-90 100-108L110-88 116-110Q200-116 250-40L196-40 180-58 176-38Q120-44 96-34L84-50 78-28Q30-16 0 0z';
  const leaf = (transform: string, colour: string) =>
    group(
      transform,
      shape(blade, stage.tone(colour)),
      line('M0 0Q100-116 240-44', stage.tone('#d3e38a'), 4, 0.8),
    );
  return [
    shape('M-17 0L-8-190H8L17 0z', stage.tone('#93a552', 0.3)),
    group(
      'translate(0 -180)',
      leaf('rotate(32)scale(.75)', '#27693f'),
      leaf('scale(-.75 .75)rotate(28)', '#327a43'),
      leaf('rotate(-52)scale(.9)', '#3f8c45'),
      leaf('scale(-.9 .9)rotate(-46)', '#7dba4c'),
      leaf('rotate(-10)scale(.85)', '#55a047'),
      leaf('scale(-.85 .85)rotate(-6)', '#5fa948'),
    ),
  ].join('');
}
