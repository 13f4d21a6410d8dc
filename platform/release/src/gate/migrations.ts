import { whenNew } from './rule';

/** A release's queries fail until the database has the tables and columns that they name. */
export const migrations = whenNew('migrations', (mix, { appliedMigrations }) =>
  mix.flatMap(({ app, migrations: required }) =>
    required
      .filter((name) => appliedMigrations && !appliedMigrations.has(name))
      .map((name) => ({
        app,
        subject: name,
        message: `${app} needs the migration ${name}, which the database does not have. An operator applies it with "efie db migrate".`,
      })),
  ),
);
