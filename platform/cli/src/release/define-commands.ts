import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ReleaseCommand } from './commands';
import { exitCodes } from './exit-codes';

const help = `
Without --site, a command works on this machine's store, whether the site runs or not.
  EFIE_RELEASE_SITE   the default for --site
  EFIE_RELEASE_TOKEN  a team's token for that site, from its /admin/releases

Exit codes:
  0  done, or already so
  1  any other fault
${Object.values(exitCodes)
  .map(({ code, meaning }) => `  ${code}  ${meaning}`)
  .join('\n')}`;

function wholeNumber(text: string) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const app = ['<app>', 'an app, such as mortgage'] as const;
const oneApp = ['[app]', 'only this app'] as const;
const confirm = ['--confirm', 'even though it was rolled back'] as const;
const anId = 'a release\'s id, or "latest" for the last one published';

export function defineReleaseCommands(program: Command) {
  const release = program
    .command('release')
    .description('publish, promote and roll back one app at a time')
    .addHelpText('afterAll', help)
    .exitOverride(({ exitCode }) => process.exit(exitCode && exitCodes.invalid.code));

  const command = (name: ReleaseCommand, description: string) =>
    release
      .command(name)
      .description(description)
      .option('--site <address>', "work on a running site, with a team's token")
      .option('--json', 'print the answer, or the refusal, as JSON')
      .action(async function () {
        const { runCommand } = await import('./run-command');
        process.exitCode = await runCommand(name, this.args, this.opts());
      });

  command('publish', 'put a build in the store, without making it live')
    .argument('<build>', "an app's name, which is built if it is stale, or a build's folder")
    .option('--notes <text>', 'what has changed, for whoever promotes it');

  command('list', 'show what is live and what is published')
    .argument(...oneApp)
    .option('--check', 'ask the gate about each release');

  command('check', 'ask the gate about a release, and change nothing')
    .argument(...app)
    .argument('<release>', anId);

  command('promote', 'make a release live for everyone, if the gate passes it')
    .argument(...app)
    .argument('<release>', anId)
    .option(...confirm);

  command('canary', 'give a release to a share of visitors, if the gate passes it')
    .argument(...app)
    .argument('[release]', anId)
    .option('--percent <share>', 'from 1 to 99', wholeNumber, 10)
    .option(...confirm)
    .addOption(new Option('--end', 'withdraw the canary').conflicts('percent'));

  command('rollback', 'withdraw the canary, or else return to the previous release').argument(
    ...app,
  );

  command('disable', 'switch an app off: its pages say that they are unavailable').argument(...app);

  command('enable', 'switch an app on again, if the gate passes it').argument(...app);

  command('history', 'show who changed what, latest first')
    .argument(...oneApp)
    .option('--limit <count>', 'how many changes (default: 20)', wholeNumber)
    .option('--before <revision>', 'only changes before this one', wholeNumber);

  command('prune', 'delete releases that are not live, previous, a canary or recent')
    .argument(...oneApp)
    .option('--keep <count>', "keep each app's latest releases (default: 5)", wholeNumber)
    .option(
      '--days <count>',
      'keep what was published or live this recently (default: 7)',
      wholeNumber,
    )
    .option('--dry-run', 'list what would be deleted');
}
