import { resolve } from 'node:path';
import { backUp } from '../backup/back-up';
import { restore } from '../backup/restore';
import { OperatorError } from '../operator-error';
import { readSettings } from '../settings';

const keptElsewhere = {
  DATABASE_URL: 'Use pg_dump or pg_restore, and copy the data folder for the uploads.',
  SUPABASE_URL: "Use that project's own backups.",
};

/** An archive without the site's real database would look like a backup and be none. */
function embeddedSettings(environment: NodeJS.ProcessEnv) {
  for (const [name, advice] of Object.entries(keptElsewhere)) {
    if (!environment[name]) continue;
    throw new OperatorError(
      `Backup and restore are for the embedded database, but ${name} is set. ${advice}`,
    );
  }
  return readSettings(environment);
}

export async function backupCommand(file: string, environment = process.env) {
  const { EFIE_DATA_DIR: dataFolder, EFIE_S3_URL: bucket } = embeddedSettings(environment);
  const fileCount = await backUp(dataFolder, resolve(file));
  return [
    `Backed up ${fileCount} files from ${dataFolder} to ${resolve(file)}.`,
    "It holds the site's keys and its users' data, so keep it private.",
    ...(bucket ? ['The releases in the bucket are not in it.'] : []),
  ].join('\n');
}

export async function restoreCommand(file: string, environment = process.env) {
  const { EFIE_DATA_DIR: dataFolder } = embeddedSettings(environment);
  const fileCount = await restore(resolve(file), dataFolder);
  return `Restored ${fileCount} files to ${dataFolder}. Start the site with: efie start`;
}
