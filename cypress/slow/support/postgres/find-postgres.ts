import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installFromCondaForge, programsFolder } from '../find-program';

const packages = ['postgresql=17', 'postgis=3'];
const debianFolder = '/usr/lib/postgresql';

export const isRoot = process.getuid?.() === 0;

function hasPostgis(folder: string) {
  if (!existsSync(join(folder, 'initdb'))) return false;
  const { status, stdout } = spawnSync(join(folder, 'pg_config'), ['--sharedir']);
  return status === 0 && existsSync(join(stdout.toString().trim(), 'extension/postgis.control'));
}

/** The folder of a PostgreSQL that has PostGIS: the one named, the machine's, or conda-forge's. */
export function findPostgres(): string {
  const named = process.env.POSTGRES_BIN;
  if (named && hasPostgis(named)) return named;
  if (named) {
    throw new Error(
      `POSTGRES_BIN must hold the initdb of a PostgreSQL with PostGIS, but it is ${named}.`,
    );
  }

  // Root has to run it as another user, who may not be able to enter the checkout.
  const prefix = join(isRoot ? '/var/cache/efie' : programsFolder, 'postgresql-17-postgis');
  const installed = join(prefix, 'bin');
  const debian = existsSync(debianFolder) ? readdirSync(debianFolder).reverse() : [];
  const found = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...debian.map((version) => join(debianFolder, version, 'bin')),
    installed,
  ].find(hasPostgis);
  if (found) return found;

  console.log('No PostgreSQL with PostGIS was found. Installing one with micromamba.');
  const { stderr } = installFromCondaForge(prefix, packages);
  if (hasPostgis(installed)) return installed;
  throw new Error(
    `These tests need PostgreSQL with PostGIS. Install it (Debian: postgresql-postgis), set POSTGRES_BIN, or install micromamba so that they can fetch it.\n${stderr ?? ''}`,
  );
}
