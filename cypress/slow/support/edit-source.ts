import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Edits mortgage in a copy of the workspace, as its team would. */
export async function editMortgage(workspace: string, file: string, text: string, next: string) {
  const path = join(workspace, 'mfe-mortgage/src', file);
  const source = await readFile(path, 'utf8');
  if (!source.includes(text)) throw new Error(`${file} no longer says "${text}".`);
  await writeFile(path, source.replace(text, next));
}

export const changeCalculatorHeading = (workspace: string, text: string) =>
  editMortgage(workspace, 'features/calculator/banner.tsx', 'Mortgage Calculator', text);
