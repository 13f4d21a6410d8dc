import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const file = 'mfe-mortgage/src/features/calculator/banner.tsx';
const heading = 'Mortgage Calculator';

/** Edits the calculator page in a copy of the workspace, as its team would. */
export async function changeCalculatorHeading(workspace: string, text: string) {
  const path = join(workspace, file);
  const source = await readFile(path, 'utf8');
  if (!source.includes(heading)) throw new Error(`${file} no longer says "${heading}".`);
  await writeFile(path, source.replace(heading, text));
}
