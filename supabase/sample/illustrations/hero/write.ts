import { mkdir, writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { drawNeighbourhood } from './neighbourhood';

const folder = new URL('../../../../mfe-marketplace/src/features/seekers/home/', import.meta.url);

await mkdir(folder, { recursive: true });
await writeFile(new URL('hero.svg', folder), `${drawNeighbourhood()}\n`);
// A slow phone takes a tenth of a second over the drawing's thousand shapes.
const small = sharp(Buffer.from(drawNeighbourhood())).resize(800).webp({ quality: 70, effort: 6 });
await writeFile(new URL('hero.webp', folder), await small.toBuffer());
