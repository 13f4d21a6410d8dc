import { linkPreview } from './addresses';

const { width, height } = linkPreview;
// WhatsApp shows no picture that is heavier.
const mostBytes = 300_000;
const qualities = [82, 65, 45, 25, 10, 1];
// A file of a few kilobytes can claim gigabytes of pixels.
const limitInputPixels = 50_000_000;
const narrowestCropped = 1.2;

// An upload's declared type proves nothing, and sharp reads SVG and much else.
const photoSignature = /^(ffd8ff|89504e47|52494646.{8}57454250)/;

/** A wide photo is cropped. A tall or square one would lose its subject, so it is shown whole. */
async function compose(photo: Buffer) {
  // Loaded when it is first needed, which keeps it out of every start.
  const { default: sharp } = await import('sharp');
  const source = sharp(photo, { limitInputPixels, autoOrient: true, failOn: 'error' })
    .timeout({ seconds: 10 })
    .flatten({ background: 'white' });
  const size = (await source.metadata()).autoOrient;
  const isWide = size.width / size.height >= narrowestCropped;
  const { data, info: raw } = await source
    .resize(width, height, { fit: isWide ? 'cover' : 'inside' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const fitted = sharp(data, { raw });
  if (isWide) return fitted;

  // Behind it is a blurred copy.
  return fitted
    .resize(width, height, { fit: 'fill' })
    .blur(40)
    .modulate({ brightness: 0.75 })
    .composite([{ input: data, raw }]);
}

/** The best JPEG that is light enough. It throws for a file that is not a readable photo. */
export async function drawLinkPreview(photo: Buffer) {
  if (!photoSignature.test(photo.toString('hex', 0, 12))) throw new Error('It is not a photo');
  const picture = await compose(photo);
  for (const quality of qualities) {
    const jpeg = await picture.jpeg({ quality }).toBuffer();
    if (jpeg.length < mostBytes) return jpeg;
  }
  throw new Error('It cannot be made light enough');
}
