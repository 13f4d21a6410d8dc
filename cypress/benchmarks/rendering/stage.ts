import { folderStore } from '@efie/release';
import { join } from 'node:path';
import { runEfie } from '../../support/run-efie';

/** Runs some work beside a site with the samples. The rows share its data folder. */
export async function withSampleSite<Outcome>(
  scratchFolder: string,
  work: (site: {
    url: string;
    pid?: number;
    store: ReturnType<typeof folderStore>;
  }) => Promise<Outcome>,
) {
  const efie = runEfie({ dataFolder: join(scratchFolder, 'rendering') });
  const folder = join(efie.dataFolder, 'releases');
  try {
    return await work({ url: await efie.ready(), pid: efie.pid, store: folderStore(folder) });
  } finally {
    await efie.stop();
  }
}
