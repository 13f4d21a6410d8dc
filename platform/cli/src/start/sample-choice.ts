import { randomBytes } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * The sample accounts' password, or null for a folder without samples. A folder's first start
 * decides, so that forgetting `--no-sample` later never puts samples among real listings.
 */
export async function samplePassword(dataFolder: string, wanted: boolean, password?: string) {
  const path = join(dataFolder, 'samples.json');
  const stored = await readFile(path, 'utf8').catch(() => undefined);
  if (stored) return (JSON.parse(stored) as { password: string | null }).password;

  const chosen = wanted ? (password ?? randomBytes(6).toString('hex')) : null;
  await writeFile(`${path}.new`, JSON.stringify({ password: chosen }), { mode: 0o600 });
  await rename(`${path}.new`, path);
  return chosen;
}
