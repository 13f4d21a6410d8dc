import { ReleaseError } from '@efie/release';
import { explain, OperatorError } from '../operator-error';
import { commands, type CommandOptions, type ReleaseCommand } from './commands';
import { exitCodes } from './exit-codes';
import { openReleases } from './open-releases';

/** Notes and names are other people's text, and a control character in one could drive a terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');

const printJson = (value: unknown) => console.log(JSON.stringify(value, null, 2));

function kindOf(error: unknown) {
  if (error instanceof ReleaseError) return error.kind;
  return error instanceof OperatorError ? 'invalid' : undefined;
}

/** Gives the exit code. With `--json`, standard output is one JSON value whatever happens. */
export async function runCommand(name: ReleaseCommand, words: string[], options: CommandOptions) {
  try {
    const releases = openReleases(options.site, process.env);
    const { json, text, isRefused } = await commands[name](releases, words, options);
    if (options.json) printJson(json);
    else console.log(printable(text));
    return isRefused ? exitCodes.refused.code : 0;
  } catch (error) {
    const kind = kindOf(error);
    if (options.json) {
      const message = error instanceof Error ? error.message : String(error);
      const faults = error instanceof ReleaseError ? error.faults : [];
      printJson({ error: { kind: kind ?? 'failed', message, faults } });
    } else {
      console.error(printable(explain(error)));
    }
    return kind ? exitCodes[kind].code : 1;
  }
}
