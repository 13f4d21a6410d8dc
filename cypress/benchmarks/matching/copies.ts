import sharp from 'sharp';

const watermark = (width: number, height: number, turn: number) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <text x="50%" y="${turn % 2 ? 54 : 90}%" text-anchor="middle" font-family="sans-serif" font-weight="bold"
      font-size="${width / 14}" fill="#fff" fill-opacity="0.6">SAMPLE AGENCY 024</text>
    <rect x="3%" y="4%" width="14%" height="9%" fill="#c22" /></svg>`);

/** Up to a fifth of each side goes, unevenly. */
async function cropped(photo: Buffer, turn: number) {
  const { width, height } = await sharp(photo).metadata();
  const share = (step: number) => ((turn * step) % 11) / 100;
  const [left, top] = [Math.round(width * share(3)), Math.round(height * share(5))];
  const size = {
    width: Math.round(width * (1 - share(7))) - left,
    height: Math.round(height * (1 - share(9))) - top,
  };
  return sharp(photo)
    .extract({ left, top, ...size })
    .toBuffer();
}

async function watermarked(photo: Buffer, turn: number) {
  const { width, height } = await sharp(photo).metadata();
  return sharp(photo)
    .composite([{ input: watermark(width, height, turn) }])
    .toBuffer();
}

const resized = (photo: Buffer, turn: number) =>
  sharp(photo)
    .resize(280 + (turn % 4) * 80)
    .toBuffer();
const recompressed = (photo: Buffer, turn: number) =>
  sharp(photo)
    .jpeg({ quality: 15 + (turn % 3) * 10 })
    .toBuffer();

/** What becomes of a photo on its way from one agent to another. `turn` varies the degree. */
export const treatments = {
  resized,
  recompressed,
  cropped,
  watermarked,
  'all four': async (photo: Buffer, turn: number) =>
    recompressed(await resized(await watermarked(await cropped(photo, turn), turn), turn), turn),
};
