import { copyStore } from '@efie/release';
import { moveSite, toServer, toSupabase } from '@efie/supabase/move';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { essentialFiles } from '../backup/inspect-archive';
import { stampFolder } from '../data-version';
import { openStore, openUploads } from '../open-store';
import { OperatorError } from '../operator-error';
import { readSettings, type Settings } from '../settings';
import { claimDataFolder } from '../start/claim-data-folder';
import { supabaseIn } from '../start/join-supabase';
import { progress } from '../start/progress';

function destinationIn(settings: Settings) {
  const { DATABASE_URL: serverUrl, SUPABASE_DB_URL: databaseUrl } = settings;
  const project = supabaseIn(settings);
  if (serverUrl) return toServer(serverUrl, openUploads(settings));
  if (project && databaseUrl) return toSupabase({ ...project, databaseUrl });
  throw new OperatorError(
    project
      ? "Set SUPABASE_DB_URL to the project's database connection string."
      : 'Set DATABASE_URL to the PostgreSQL database to move to, or SUPABASE_URL to the project.',
  );
}

/** Takes the settings that the site is to run with. */
export async function move() {
  const settings = readSettings(process.env);
  const { EFIE_DATA_DIR: dataFolder, EFIE_S3_URL: bucket } = settings;
  const destination = destinationIn(settings);
  if (!essentialFiles.every((file) => existsSync(join(dataFolder, file)))) {
    throw new OperatorError(`There is no site with its own database in ${dataFolder}.`);
  }

  const release = await claimDataFolder(dataFolder);
  try {
    const dataDir = join(dataFolder, 'backend');
    const { tables, uploads } = await moveSite({ dataDir, onProgress: progress }, destination);
    await stampFolder(dataFolder);
    if (bucket) {
      const folder = openStore({ ...settings, EFIE_S3_URL: undefined });
      await copyStore(folder, openStore(settings), ({ app, release }) =>
        progress(`Copying ${app} ${release}`),
      );
    }
    const files = uploads === undefined ? '' : ` and ${uploads} uploads`;
    console.log(`Moved. Counts and checksums agree in ${tables} tables${files}.`);
    console.log(
      bucket
        ? `Start the site with these settings. It needs nothing from ${dataFolder}.`
        : `Start the site with these settings, and keep ${dataFolder}, which holds its releases${files ? '' : ' and uploads'}.`,
    );
  } finally {
    await release();
  }
}
