import { writeAtomically } from '@efie/supabase/files';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { hasOwnDatabase, isPublic } from './exposure';

const choicePath = (dataFolder: string) => join(dataFolder, 'samples.json');

const storeChoice = (dataFolder: string, password: string | null) =>
  writeAtomically(choicePath(dataFolder), JSON.stringify({ password }));

/** From now on the folder is one without samples. */
export const declineSamples = (dataFolder: string) => storeChoice(dataFolder, null);

/**
 * The sample accounts' password, or null for a folder without samples. A folder's first start
 * decides, so that forgetting `--no-sample` later never puts samples among real listings.
 */
export async function samplePassword(settings: Settings, asked?: boolean) {
  const { EFIE_DATA_DIR: dataFolder, EFIE_DEMO_PASSWORD: password } = settings;
  if (asked && settings.SUPABASE_URL) {
    throw new OperatorError(
      '--sample works only with the embedded backend, but SUPABASE_URL is set.',
    );
  }
  // Whatever the folder once chose was for another database.
  if (!asked && !hasOwnDatabase(settings)) return null;

  const stored = await readFile(choicePath(dataFolder), 'utf8').catch(() => undefined);
  if (stored) return (JSON.parse(stored) as { password: string | null }).password;

  const wanted = asked ?? !isPublic(settings);
  const chosen = wanted ? (password ?? randomBytes(6).toString('hex')) : null;
  await storeChoice(dataFolder, chosen);
  return chosen;
}
