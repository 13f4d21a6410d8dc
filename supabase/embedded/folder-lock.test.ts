import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolderInUseError, lockDataFolder } from './folder-lock';

let folder;
let holder;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'efie-lock-'));
});
afterEach(async () => {
  holder?.kill('SIGKILL');
  await rm(folder, { recursive: true });
});

/** Another process takes the lock, and then never returns to its event loop. */
async function startBusyHolder() {
  const script = `
    const { lockDataFolder } = await import('${new URL('folder-lock.ts', import.meta.url)}');
    await lockDataFolder(process.argv[1]);
    process.stdout.write('locked', () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0));
  `;
  holder = spawn(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
    folder,
  ]);
  await once(holder.stdout, 'data');
}

async function killHolder() {
  holder.kill('SIGKILL');
  await once(holder, 'exit');
}

test('a folder held by a busy process is refused, in a line naming both', async () => {
  await startBusyHolder();
  await expect(lockDataFolder(folder)).rejects.toThrow(
    `The data folder ${folder} is in use by process ${holder.pid}.`,
  );
});

test('the folder is free the moment its holder is killed', async () => {
  await startBusyHolder();
  await killHolder();
  const unlock = await lockDataFolder(folder);
  await unlock();
  expect(await readdir(join(folder, '.lock'))).toEqual([]);
});

test("a dead holder's pid, reused by a live process, holds nothing", async () => {
  await startBusyHolder();
  await killHolder();
  const [claim] = await readdir(join(folder, '.lock'));
  const reused = claim.replace(/^\d+/, String(process.ppid));
  await rename(join(folder, '.lock', claim), join(folder, '.lock', reused));

  const unlock = await lockDataFolder(folder);
  expect(await readdir(join(folder, '.lock'))).not.toContain(reused);
  await unlock();
});

test('no two that start together both get the folder', async () => {
  const attempts = await Promise.allSettled([1, 2, 3, 4].map(() => lockDataFolder(folder)));
  const winners = attempts.filter(({ status }) => status === 'fulfilled');
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.value();
});

test('a deeply nested folder is locked and released like any other', async () => {
  const deep = join(folder, 'a-long-folder-name'.repeat(10));
  const unlock = await lockDataFolder(deep);
  await expect(lockDataFolder(deep)).rejects.toBeInstanceOf(DataFolderInUseError);
  await unlock();
  await (
    await lockDataFolder(deep)
  )();
});
