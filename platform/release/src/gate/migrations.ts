import { teamOf, type Descriptor } from '@efie/contract/core';
import { whenNew } from './rule';

/** A release carries its own team's migrations, and no other's. */
const commandFor = ({ app, release }: Descriptor, migration: string) =>
  migration.split('_')[1] === teamOf(app) ? `efie db migrate ${app} ${release}` : 'efie db migrate';

/** A release's queries fail until the database has the tables and columns that they name. */
export const migrations = whenNew('migrations', (mix, { appliedMigrations }) =>
  mix.flatMap((release) =>
    release.migrations
      .filter((name) => appliedMigrations && !appliedMigrations.has(name))
      .map((name) => ({
        app: release.app,
        subject: name,
        message: `${release.app} needs the migration ${name}, which the database does not have. An operator applies it with "${commandFor(release, name)}".`,
      })),
  ),
);
