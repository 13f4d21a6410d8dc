import { readdir } from 'node:fs/promises';

export interface PublicFunctions {
  /** Anyone may call these, signed in or not. */
  visitors?: string[];
  /** A signed-in user may call these too. */
  members?: string[];
}

const files = (await readdir(new URL('.', import.meta.url))).filter((file) => file !== 'index.ts');
const lists = await Promise.all(
  files.map(async (file) => (await import(`./${file}`)) as PublicFunctions),
);

export const visitorFunctions = lists.flatMap(({ visitors = [] }) => visitors);
export const memberFunctions = lists.flatMap(({ members = [] }) => members);
