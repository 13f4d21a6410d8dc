import type { Sharp } from 'sharp';

const side = 32;
/** Of each direction's cosines, the slowest make the hash. */
const waves = 12;
const workingSide = 192;

/** Left, top, width and height, as shares of the picture: all of it, then how copies get cropped. */
const windows = [
  [0, 0, 1, 1],
  ...[0.92, 0.84, 0.76, 0.68].map((size) => [(1 - size) / 2, (1 - size) / 2, size, size]),
  ...[0.9, 0.8].flatMap((size) => {
    const rest = 1 - size;
    const corners = [0, rest].flatMap((left) => [0, rest].map((top) => [left, top, size, size]));
    const strips = [0, rest / 2, rest].flatMap((start) => [
      [start, 0, size, 1],
      [0, start, 1, size],
    ]);
    return [...corners, ...strips];
  }),
  [1 / 8, 0, 3 / 4, 1],
  [1 / 6, 0, 2 / 3, 1],
  [0, 1 / 8, 1, 3 / 4],
];

const indexes = (length: number) => [...Array(length).keys()];
const cosines = indexes(waves).map((wave) =>
  indexes(side).map((at) => Math.cos(((at + 0.5) * wave * Math.PI) / side)),
);
const dot = (one: ArrayLike<number>, other: number[]) =>
  other.reduce((sum, value, at) => sum + value * (one[at] ?? 0), 0);

/** The slow part of a discrete cosine transform, row by row. */
function spectrumOf(pixels: Buffer) {
  const across = cosines.map((cosine) =>
    indexes(side).map((row) => dot(pixels.subarray(row * side), cosine)),
  );
  return cosines.flatMap((cosine) => across.map((column) => dot(column, cosine)));
}

/** The 24 slowest waves, which a crop or a watermark changes least. */
const keyWaves = indexes(waves * waves).filter((at) => at > 0 && at % waves < 5 && at < 5 * waves);

/** The key, and then those with any of its weakest bits the other way. */
function keysOf(spectrum: number[], doubts: number) {
  const values = keyWaves.map((at) => spectrum[at] ?? 0);
  const key = values.reduce((bits, value, bit) => bits | (Number(value > 0) << bit), 0);
  const weakest = indexes(values.length).sort(
    (one, other) => Math.abs(values[one] ?? 0) - Math.abs(values[other] ?? 0),
  );
  return weakest
    .slice(0, doubts)
    .reduce((keys, bit) => [...keys, ...keys.map((each) => each ^ (1 << bit))], [key]);
}

const hasDetail = (spectrum: number[]) =>
  spectrum.filter((value) => Math.abs(value) > 60).length > spectrum.length / 2;

async function tintOf(picture: Sharp) {
  const { channels } = await picture.stats();
  const [red = 0, green = red, blue = red] = channels.map(({ mean }) => mean);
  return [red - green, blue - green].map(Math.round);
}

export const noHashes = { hashes: [], keys: [], probes: [], tint: [] };

/** A picture's perceptual hashes, its keys, the keys that its copies may have, and its tint. Blank ones would all be alike, so they get none. */
export async function hashPicture(file: Uint8Array) {
  // Late, so that a site with no new photo does not hold the image library in memory.
  const { default: sharp } = await import('sharp');
  const small = await sharp(file, { limitInputPixels: 25_000_000, autoOrient: true })
    .flatten()
    .resize(workingSide, workingSide, { fit: 'fill' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const open = () => sharp(small.data, { raw: small.info });

  const spectra: number[][] = [];
  for (const shares of windows) {
    const [left = 0, top = 0, width = 0, height = 0] = shares.map((share) =>
      Math.floor(share * workingSide),
    );
    const pixels = open().extract({ left, top, width, height }).resize(side, side, { fit: 'fill' });
    spectra.push(spectrumOf(await pixels.greyscale().raw().toBuffer()));
  }
  if (!hasDetail(spectra[0] ?? [])) return noHashes;

  return {
    hashes: spectra.map((spectrum) => spectrum.map((value) => Number(value > 0)).join('')),
    keys: [...new Set(spectra.flatMap((spectrum) => keysOf(spectrum, 0)))],
    probes: [...new Set(spectra.flatMap((spectrum, index) => keysOf(spectrum, index ? 3 : 6)))],
    tint: await tintOf(open()),
  };
}
