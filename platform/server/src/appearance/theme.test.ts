import { shadesOf, themeStyles } from './theme';

function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((channel) => {
    const level = parseInt(channel, 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const contrast = (dark, light) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

test('every colour that the database accepts gives text of 4.5 to 1 or better', () => {
  const levels = Array.from({ length: 32 }, (_, step) =>
    Math.round((step * 255) / 31)
      .toString(16)
      .padStart(2, '0'),
  );
  const accepted = levels
    .flatMap((red) => levels.flatMap((green) => levels.map((blue) => `#${red}${green}${blue}`)))
    .filter((colour) => luminance(colour) <= 0.149);

  const unreadable = accepted.filter((colour) => {
    const shades = shadesOf(colour);
    return (
      ['#f2ede1', shades['primary-soft'], shades['on-primary-muted']].some(
        (light) => contrast(colour, light) < 4.5,
      ) || contrast(shades['primary-dark'], '#e8b130') < 4.5
    );
  });
  expect(accepted.length).toBeGreaterThan(5000);
  expect(unreadable).toEqual([]);
});

test('a site without a colour of its own adds no styles', () => {
  expect(themeStyles({})).toBeUndefined();
  expect(themeStyles({ colour: '#112266' })).toContain('--color-primary:#112266;');
});
