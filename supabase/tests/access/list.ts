import { readdir } from 'node:fs/promises';
import type { Entry, FunctionEntry } from './entries';

const files = await readdir(new URL('features', import.meta.url));
const features: { access: Entry[] }[] = [];
for (const file of files)
  features.push((await import(`./features/${file}`)) as { access: Entry[] });

export const entries = features.flatMap(({ access }) => access);

export const functionsOpenTo = (audience: FunctionEntry['openTo']) =>
  entries
    .filter((entry) => entry.kind === 'function' && entry.openTo === audience)
    .map(({ name }) => name);
