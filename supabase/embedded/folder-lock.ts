import { randomBytes, randomInt } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { makeFolder } from './durable-files';
import { isClaimAlive, makeClaim } from './lock-claim';

const attempts = 5;

export class DataFolderInUseError extends Error {
  override name = 'DataFolderInUseError';

  constructor(dataDir: string, processId: number) {
    super(`The data folder ${dataDir} is in use by process ${processId}.`);
  }
}

async function findRival(folder: string, ownClaim: string) {
  for (const claim of await readdir(folder)) {
    if (claim === ownClaim || claim.startsWith('.')) continue;
    if (await isClaimAlive(folder, claim)) return claim;
    await rm(join(folder, claim), { force: true });
  }
  return undefined;
}

/**
 * The lock is a listening socket in the folder. The kernel answers for it while the holder's event
 * loop is busy and closes it when the holder dies, so it needs no heartbeat and trusts no pid.
 */
export async function lockDataFolder(dataDir: string): Promise<() => Promise<void>> {
  const folder = resolve(dataDir, '.lock');
  await makeFolder(folder);

  for (let attempt = 1; ; attempt++) {
    const claim = `${process.pid}-${randomBytes(4).toString('hex')}`;
    const withdraw = await makeClaim(folder, claim);
    const rival = await findRival(folder, claim);
    if (!rival) return withdraw;

    await withdraw();
    if (attempt === attempts) throw new DataFolderInUseError(resolve(dataDir), parseInt(rival));
    // Two that start together see each other and both step back; chance lets one in first.
    await pause(randomInt(10, 120));
  }
}
