import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runEfie, type Efie, type EfieOptions } from '../../support/run-efie';
import { test as base } from '../../support/test';
import { copyWorkspace } from './copy-workspace';

interface Fixtures {
  /** A folder that is removed after the test. */
  scratch: string;
  /** The test's own data folder, already built and seeded, so that a site on it starts in seconds. */
  dataFolder: string;
  /** The test's own copy of the sources and builds. */
  workspace: string;
  /** Runs `efie`, by default on `dataFolder`, and stops it after the test. */
  efie: (options?: Partial<EfieOptions>) => Efie;
}

/** The `test` of a spec that changes releases or sources, or stops the server. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  async scratch({}, use) {
    const folder = await mkdtemp(join(tmpdir(), 'efie-test-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },

  async dataFolder({ scratch }, use) {
    const [prepared, folder] = [process.env.EFIE_TEST_PREPARED, join(scratch, 'data')];
    if (prepared) await cp(prepared, folder, { recursive: true });
    await use(folder);
  },

  workspace: async ({ scratch }, use) => use(await copyWorkspace(join(scratch, 'workspace'))),

  async efie({ dataFolder, context }, use, testInfo) {
    const started: Efie[] = [];
    await use((options) => {
      const efie = runEfie({ dataFolder, ...options });
      started.push(efie);
      return efie;
    });
    // A page that is still loading would report the server's going as an error.
    for (const page of context.pages()) await page.close();
    for (const efie of started) {
      await efie.stop();
      await testInfo.attach('efie', { body: efie.output() });
    }
  },
});
