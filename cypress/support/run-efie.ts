import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { samplePassword } from './sample-accounts';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

export interface EfieOptions {
  dataFolder: string;
  command?: string[];
  settings?: Record<string, string>;
  /** A copy of the workspace to run in, for a test that edits sources. */
  workspace?: string;
  /** A folder with the package installed in it, to run `npx efie` there. */
  installedIn?: string;
  onOutput?: (text: string) => void;
}

/** A developer's own settings must not point a test at their data, or at an outside service. */
const isSetting = (name: string) =>
  /^(EFIE_|SUPABASE_|SMTP_|ARKESEL_|PAYSTACK_|(HOST|SITE_URL|DATABASE_URL)$)/.test(name);

export const cleanEnvironment = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting(name)));

export const efieEnvironment = (dataFolder: string, settings?: Record<string, string>) => ({
  ...cleanEnvironment(),
  PORT: '0',
  EFIE_DATA_DIR: dataFolder,
  EFIE_DEMO_PASSWORD: samplePassword,
  EFIE_MAP_TILES: process.env.EFIE_TEST_TILES ?? 'off',
  EFIE_VIDEO_ORIGINS: 'off',
  EFIE_SMS_HOURS: '0-24',
  ...settings,
});

/** Runs the real `efie` command, by default `efie start` on a free port. */
export function runEfie(options: EfieOptions) {
  const { dataFolder, command = ['start'], settings, workspace = checkout, onOutput } = options;
  const [program, ...words] = options.installedIn
    ? (['npx', '--no', '--', 'efie'] as const)
    : ([
        process.execPath,
        '--v8-pool-size=0',
        join(workspace, 'platform/cli/bin/efie.js'),
      ] as const);
  const child = spawn(program, [...words, ...command], {
    cwd: options.installedIn ?? workspace,
    // npx passes no signal on, so it gets a process group that can be stopped as a terminal's is.
    detached: Boolean(options.installedIn),
    stdio: ['ignore', 'pipe', 'pipe'],
    env: efieEnvironment(dataFolder, settings),
  });

  let output = '';
  const exited = once(child, 'close').then(() => child.exitCode);
  const announced = new Promise<string>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        onOutput?.(text);
        const address = /is ready at (\S+)\n/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
  });

  return {
    dataFolder,
    pid: child.pid,
    exited,
    output: () => output,
    /** Waits for the banner, and gives the address in it. */
    async ready() {
      const address = await Promise.race([announced, exited]);
      if (typeof address === 'string') return address;
      throw new Error(`efie ${command.join(' ')} ended before it was ready:\n${output}`);
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      const isRunning = child.exitCode === null && child.signalCode === null;
      if (options.installedIn && isRunning && child.pid) process.kill(-child.pid, signal);
      else child.kill(signal);
      return exited;
    },
  };
}

export type Efie = ReturnType<typeof runEfie>;
