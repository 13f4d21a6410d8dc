import { copyStore } from '@efie/release';
import { moveDatabase } from '@efie/supabase/embedded';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { essentialFiles } from '../backup/inspect-archive';
import { stampFolder } from '../data-version';
import { openStore } from '../open-store';
import { OperatorError } from '../operator-error';
import { readSettings } from '../settings';
import { claimDataFolder } from '../start/claim-data-folder';
import { progress } from '../start/progress';

/** Takes the settings that the site is to run with. */
export async function move() {
  const settings = readSettings(process.env);
  const { EFIE_DATA_DIR: dataFolder, DATABASE_URL: databaseUrl } = settings;
  if (!databaseUrl) {
    throw new OperatorError(
      'Set DATABASE_URL to the PostgreSQL database to move to. A Supabase project cannot be moved to.',
    );
  }
  if (!essentialFiles.every((file) => existsSync(join(dataFolder, file)))) {
    throw new OperatorError(`There is no site with its own database in ${dataFolder}.`);
  }

  const release = await claimDataFolder(dataFolder);
  try {
    const tables = await moveDatabase({
      dataDir: join(dataFolder, 'backend'),
      databaseUrl,
      onProgress: progress,
    });
    await stampFolder(dataFolder);
    if (settings.EFIE_S3_URL) {
      const folder = openStore({ ...settings, EFIE_S3_URL: undefined });
      await copyStore(folder, openStore(settings), ({ app, release }) =>
        progress(`Copying ${app} ${release}`),
      );
    }
    console.log(
      `Moved. Counts and checksums agree in ${tables} tables. Start the site with these settings, and keep ${dataFolder}, which holds its uploads.`,
    );
  } finally {
    await release();
  }
}
