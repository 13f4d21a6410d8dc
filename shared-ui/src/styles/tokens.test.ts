import { readFileSync } from 'node:fs';

const tokens = readFileSync('shared-ui/src/styles/tokens.css', 'utf8');

function luminance(name: string) {
  const hex = new RegExp(`--color-${name}: #(\\w{6});`).exec(tokens)?.[1] ?? '';
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(hex.slice(index * 2, index * 2 + 2), 16) / 255;
    return (
      sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
    );
  }, 0);
}

function contrast(...names: string[]) {
  const values = names.map((name) => luminance(name) + 0.05);
  return Math.max(...values) / Math.min(...values);
}

const pairs = (inks: string[], fills: string[]) =>
  inks.flatMap((ink) => fills.map((fill) => [ink, fill]));
const lightFills = ['background', 'surface', 'surface-muted', 'primary-soft', 'accent-soft'];

test.each([
  ...pairs(['text', 'text-muted', 'primary', 'accent-text', 'danger'], lightFills),
  ...pairs(['on-primary', 'on-primary-muted', 'accent'], ['primary', 'primary-dark']),
  ...pairs(['on-primary'], ['primary-hover', 'danger', 'danger-hover']),
  ...pairs(['on-accent'], ['accent', 'accent-hover']),
  ...['info', 'success', 'warning', 'danger'].map((tone) => [tone, `${tone}-soft`]),
])('%s text is readable on %s', (ink, fill) => {
  expect(contrast(ink, fill)).toBeGreaterThanOrEqual(4.5);
});

test.each(pairs(['border-strong', 'focus'], lightFills))(
  'a %s outline shows on %s',
  (ink, fill) => {
    expect(contrast(ink, fill)).toBeGreaterThanOrEqual(3);
  },
);
