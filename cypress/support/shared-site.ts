import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runEfie, type Efie } from './run-efie';
import { startTileServer } from './tile-server';

/**
 * Starts the site that a run's tests share, unless EFIE_TEST_URL names one, and gives the function
 * that stops it. What it learns goes into the environment, which is how workers inherit it.
 */
export async function startSharedSite({ keepCopy = false } = {}) {
  if (process.env.EFIE_TEST_URL) return () => Promise.resolve();

  const scratch = await mkdtemp(join(tmpdir(), 'efie-tests-'));
  const dataFolder = join(scratch, 'data');
  const tiles = await startTileServer();
  process.env.EFIE_TEST_TILES = tiles.template;

  let site: Efie = runEfie({ dataFolder, onOutput: (text) => process.stdout.write(text) });
  async function stop() {
    await site.stop();
    tiles.stop();
    await rm(scratch, { recursive: true, force: true });
  }

  try {
    if (keepCopy) {
      // A database can be copied only while it is closed.
      await site.ready();
      await site.stop();
      process.env.EFIE_TEST_PREPARED = join(scratch, 'prepared');
      await cp(dataFolder, process.env.EFIE_TEST_PREPARED, { recursive: true });
      site = runEfie({ dataFolder });
    }
    process.env.EFIE_TEST_SITE = await site.ready();
    return stop;
  } catch (error) {
    await stop();
    throw error;
  }
}

export const sharedSiteUrl = () => process.env.EFIE_TEST_URL || process.env.EFIE_TEST_SITE;
