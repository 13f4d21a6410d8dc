import sharp from 'sharp';

const width = 640;
const height = 426;
const millisecondsEach = 2000;

/** An EBML element, the unit that a WebM file is made of. */
function element(id: string, ...contents: Buffer[]) {
  const body = Buffer.concat(contents);
  const size = Buffer.alloc(4);
  size.writeUInt32BE(0x10000000 + body.length);
  return Buffer.concat([Buffer.from(id, 'hex'), size, body]);
}

function integer(id: string, value: number) {
  return element(id, Buffer.from(value.toString(16).padStart(8, '0'), 'hex'));
}

/** A lossy WebP picture is one VP8 key frame behind a 20-byte header, so no encoder is needed. */
async function keyFrame(picture: Buffer) {
  const webp = await sharp(picture).resize(width, height).removeAlpha().webp().toBuffer();
  return webp.subarray(20, 20 + webp.readUInt32LE(16));
}

/** A silent WebM video that shows each picture for two seconds. */
export async function renderSlideshow(pictures: Buffer[]): Promise<Buffer> {
  const frames = await Promise.all(pictures.map(keyFrame));
  const duration = Buffer.alloc(8);
  duration.writeDoubleBE(frames.length * millisecondsEach);

  const header = element('1a45dfa3', element('4282', Buffer.from('webm')));
  const info = element('1549a966', integer('2ad7b1', 1_000_000), element('4489', duration));
  const track = element(
    'ae',
    integer('d7', 1), // Track number
    integer('73c5', 1), // Track id
    integer('83', 1), // Video
    integer('23e383', millisecondsEach * 1_000_000), // Frame duration
    element('86', Buffer.from('V_VP8')),
    element('e0', integer('b0', width), integer('ba', height)),
  );
  const keyFrameOnTrackOne = Buffer.from([0x81, 0, 0, 0x80]);
  const clusters = frames.map((frame, index) =>
    element(
      '1f43b675',
      integer('e7', index * millisecondsEach),
      element('a3', keyFrameOnTrackOne, frame),
    ),
  );

  return Buffer.concat([
    header,
    element('18538067', info, element('1654ae6b', track), ...clusters),
  ]);
}
