import { randomBytes } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const choicePath = (dataFolder: string) => join(dataFolder, 'samples.json');

async function storeChoice(dataFolder: string, password: string | null) {
  const path = choicePath(dataFolder);
  await writeFile(`${path}.new`, JSON.stringify({ password }), { mode: 0o600 });
  await rename(`${path}.new`, path);
}

/** From now on the folder is one without samples. */
export const declineSamples = (dataFolder: string) => storeChoice(dataFolder, null);

/**
 * The sample accounts' password, or null for a folder without samples. A folder's first start
 * decides, so that forgetting `--no-sample` later never puts samples among real listings.
 */
export async function samplePassword(dataFolder: string, wanted: boolean, password?: string) {
  const stored = await readFile(choicePath(dataFolder), 'utf8').catch(() => undefined);
  if (stored) return (JSON.parse(stored) as { password: string | null }).password;

  const chosen = wanted ? (password ?? randomBytes(6).toString('hex')) : null;
  await storeChoice(dataFolder, chosen);
  return chosen;
}
