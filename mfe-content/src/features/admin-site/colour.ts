export const standardColour = '#0f4d3a';

/** That of the darkest background on which the main colour is text. The database holds to it too. */
const backgroundLuminance = 0.849;
const leastContrast = 4.5;

const channelsOf = (colour: string) =>
  (colour.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16));

/** As WCAG defines it. */
function contrastOf(colour: string) {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return (backgroundLuminance + 0.05) / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** "1A3", "#1a3" and "11AA33" are all `#11aa33`. */
export function readColour(text: string) {
  const digits = /^#?((?:[0-9a-f]{3}){1,2})$/.exec(text.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** The nearest shade that is dark enough. */
export function readableShade(colour: string): string {
  if (contrastOf(colour) >= leastContrast + 0.02) return colour;
  const darker = channelsOf(colour).map((channel) =>
    Math.floor(channel * 0.98)
      .toString(16)
      .padStart(2, '0'),
  );
  return readableShade(`#${darker.join('')}`);
}

export function faultInColour(text: string) {
  const colour = readColour(text);
  if (!colour) return text.trim() ? 'Write a colour like #1d4e89' : undefined;
  const shade = readableShade(colour);
  const contrast = Math.floor(contrastOf(colour) * 10) / 10;
  return shade === colour
    ? undefined
    : `Too light to read: its contrast is ${contrast} to 1, and text needs more than ${leastContrast}. Try ${shade}.`;
}
