import sharp from 'sharp';

/** Red on the left and blue on the right, so that a turn or a crop shows. */
export function twoColours(width: number, height: number) {
  const pixels = Buffer.from([255, 0, 0, 0, 0, 255]);
  return sharp(pixels, { raw: { width: 2, height: 1, channels: 3 } }).resize(width, height, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

const cameraName = 'Sample Camera';

/** As a phone stores a portrait: on its side, with a position. Upright, its top half is red. */
export const phonePhoto = (width: number, height: number) =>
  twoColours(width, height)
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Make: cameraName },
      IFD3: {
        GPSLatitudeRef: 'N',
        GPSLatitude: '5/1 33/1 0/1',
        GPSLongitudeRef: 'W',
        GPSLongitude: '0/1 12/1 0/1',
      },
    })
    .jpeg()
    .toBuffer();

/** The opening box of an iPhone's photo, which is all that a browser without HEIC gets to. */
export const heicPhoto = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');

/** What a stored picture is, with the colours of its corners from the top left, row by row. */
export async function inspectPicture(bytes: Buffer) {
  const { format, width, height, exif, xmp, iptc } = await sharp(bytes).metadata();
  const quarters = sharp(bytes).resize(2, 2, { fit: 'fill', kernel: 'nearest' }).removeAlpha();
  const pixels = await quarters.raw().toBuffer();
  const names: Record<string, string> = { '100': 'red', '001': 'blue', '111': 'white' };
  const corners = [0, 3, 6, 9].map(
    (start) => names[[...pixels.subarray(start, start + 3)].map((level) => level >> 7).join('')],
  );
  const hasMetadata = Boolean(exif ?? xmp ?? iptc) || bytes.includes(cameraName);
  return { format, width, height, corners: corners.join(' '), hasMetadata };
}
