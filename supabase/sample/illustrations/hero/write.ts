import { mkdir, writeFile } from 'node:fs/promises';
import { drawNeighbourhood } from './neighbourhood';

const folder = new URL('../../../../mfe-marketplace/src/features/seekers/home/', import.meta.url);

await mkdir(folder, { recursive: true });
await writeFile(new URL('hero.svg', folder), `${drawNeighbourhood()}\n`);
