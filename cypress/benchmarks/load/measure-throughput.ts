import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { runEfie } from '../../support/run-efie';
import { sampleFolder, withSamplePostgres } from '../data-folders';
import { percentile, type Result } from '../result';
import { mixOn, unsharedOn, visit, visitAtRate } from './visitors';

const [perSecond, seconds] = [150, 20];

async function measure(
  backend: string,
  dataFolder: string,
  settings?: Record<string, string>,
): Promise<Result[]> {
  const site = runEfie({ dataFolder, settings });
  try {
    const url = await site.ready();
    let made = 0;
    async function oneAfterAnother(until: number) {
      for (let turn = 0; performance.now() < until; turn++) {
        if ((await visit(unsharedOn(url)(turn))).status === 200) made++;
      }
    }
    const fourFor = (time: number) =>
      Promise.all([1, 2, 3, 4].map(() => oneAfterAnother(performance.now() + time * 1000)));
    await fourFor(15);
    made = 0;
    await fourFor(10);

    // A crowd gathers over some seconds.
    for (const rate of [50, 100, perSecond]) void (await visitAtRate(mixOn(url), rate, 3));
    const visits = await Promise.all(await visitAtRate(mixOn(url), perSecond, seconds));
    const time = percentile(
      visits.map((each) => each.time),
      0.95,
    );
    const failed = visits.filter(({ status }) => status !== 200).length;
    const shared = Math.round(
      (100 * visits.filter(({ isShared }) => isShared).length) / visits.length,
    );
    return [
      {
        measure: `${perSecond} pages a second, ${backend}: p95; not served; shared copies`,
        target: '≤ 200 ms; none',
        figure: `${time.toFixed(0)} ms; ${failed} of ${visits.length}; ${shared}%`,
        holds: time <= 200 && failed === 0,
      },
      {
        measure: `Pages a second that no two visitors share, ${backend}`,
        target: '',
        figure: (made / 10).toFixed(0),
      },
    ];
  } finally {
    await site.stop();
  }
}

export async function measureThroughput(scratchFolder: string) {
  const dataFolder = join(scratchFolder, 'throughput');
  await cp(await sampleFolder(), dataFolder, { recursive: true });
  return [
    ...(await measure('embedded', dataFolder)),
    ...(await withSamplePostgres(scratchFolder, (folder, settings) =>
      measure('PostgreSQL', folder, settings),
    )),
  ];
}
