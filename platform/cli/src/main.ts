import { Command } from 'commander';
import type { MigrateOptions } from './commands/db';
import { explain } from './operator-error';
import { defineReleaseCommands } from './release/define-commands';
import { settingsHelp } from './settings';

const program = new Command('efie').description('Runs and operates the site.');
const sample = ['--sample', 'add the sample content to a public site, or to DATABASE_URL'] as const;
const noSample = [
  '--no-sample',
  'start a new data folder empty, without sample content or accounts',
] as const;

// Each command loads its own code, so that `--help` and a refusal are instant.
program
  .command('start')
  .description('build what is stale, migrate, seed once and serve')
  .option(...sample)
  .option(...noSample)
  .addHelpText('after', settingsHelp)
  .action(async (options: { sample?: boolean }) =>
    (await import('./commands/start')).start(options),
  );

program
  .command('dev')
  .description('serve one app with hot reload inside the shell, and the others from their builds')
  .argument('<app>', 'the app to work on, such as mortgage')
  .option(...sample)
  .option(...noSample)
  .addHelpText('after', settingsHelp)
  .action(async (app: string, options: { sample?: boolean }) =>
    (await import('./commands/dev')).dev(app, options),
  );

defineReleaseCommands(program);

program
  .command('changed')
  .description('list the apps that have changed, and so need testing and a new release')
  .argument('<commit>', 'what to compare the working folder with, such as origin/main')
  .option('--json', "print each one's name and folder as JSON")
  .action(async (commit: string, options: { json?: boolean }) =>
    (await import('./commands/changed')).changed(commit, options),
  );

const admin = program.command('admin').description('look after a site, running or not');

admin
  .command('grant')
  .description('make a registered account an admin')
  .argument('<email>', 'its confirmed address')
  .action(async (email: string) => (await import('./commands/admin')).grant(email));

admin
  .command('remove-samples')
  .description('delete the sample content and accounts for good, and keep the rest')
  .action(async () => (await import('./commands/admin')).removeSamples());

program
  .command('db')
  .description("look after a site's database, running or not")
  .command('migrate')
  .description(
    'apply the migrations that have not run yet; needs the data folder or DATABASE_URL, not a token',
  )
  .argument('[app]', "only those that this app's release carries")
  .argument('[release]', 'a published release of it', 'latest')
  .option('--from <folder>', "where the .sql files are (default: the site's supabase/migrations)")
  .option('--dry-run', "list what would be applied, with the SQL of a release's")
  .option('--json', 'print the outcome as JSON')
  .action(async (app: string | undefined, release: string, options: MigrateOptions) =>
    (await import('./commands/db')).migrate(
      app === undefined ? undefined : [app, release],
      options,
    ),
  );

program
  .command('move')
  .description('copy a stopped site to DATABASE_URL or SUPABASE_URL, and to EFIE_S3_URL if set')
  .action(async () => (await import('./commands/move')).move());

program
  .command('doctor')
  .description('try every part of a configured site, and say what to change')
  .action(async () => {
    process.exitCode = await (await import('./commands/doctor')).doctor();
  });

program
  .command('backup')
  .description("write a site's database, uploads, keys and releases to one archive, running or not")
  .argument('<file>', 'the archive to make, such as efie.tar.gz')
  .action(async (file: string) =>
    console.log(await (await import('./commands/backup')).backupCommand(file)),
  );

program
  .command('restore')
  .description('fill a new or empty data folder from a backup')
  .argument('<file>', 'an archive that efie backup made')
  .action(async (file: string) =>
    console.log(await (await import('./commands/backup')).restoreCommand(file)),
  );

// A reader such as `head` may leave early, and the work must still be finished.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
