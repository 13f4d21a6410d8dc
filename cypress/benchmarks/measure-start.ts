import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { checkout, efieEnvironment } from '../support/run-efie';
import { sampleFolder } from './data-folders';
import { residentBytes } from './resident-bytes';
import { seconds, type Result } from './result';

const idleMilliseconds = 10_000;

async function startAgain(dataFolder: string) {
  const start = performance.now();
  const npm = spawn('npm', ['start'], {
    cwd: checkout,
    env: efieEnvironment(dataFolder),
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(npm, 'close');
  const group = npm.pid ?? NaN;
  // A group of its own does not get the terminal's Ctrl-C.
  const stop = () => npm.exitCode ?? process.kill(-group);
  process.once('exit', stop);

  try {
    for await (const line of createInterface(npm.stdout)) {
      const url = /is ready at (\S+)$/.exec(line)?.[1];
      if (!url) continue;
      const time = performance.now() - start;
      for (const path of ['/', '/properties', '/mortgage']) await (await fetch(url + path)).text();
      await setTimeout(idleMilliseconds);
      return { time, memory: await residentBytes(group) };
    }
    throw new Error('npm start ended before it was ready.');
  } finally {
    process.off('exit', stop);
    stop();
    npm.stdout.resume();
    await closed;
  }
}

export async function measureStart(scratchFolder: string): Promise<Result[]> {
  const dataFolder = join(scratchFolder, 'start');
  await cp(await sampleFolder(), dataFolder, { recursive: true });

  const { time, memory } = await startAgain(dataFolder);
  return [
    {
      measure: 'Second `npm start` to ready',
      target: '≤ 10 s',
      figure: seconds(time),
      holds: time <= 10_000,
    },
    {
      measure: 'Memory when idle, with the renderer',
      target: '≤ 700 MB',
      figure: `${Math.round(memory / 1e6)} MB`,
      holds: memory <= 7e8,
    },
  ];
}
