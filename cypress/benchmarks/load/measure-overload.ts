import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runEfie } from '../../support/run-efie';
import { siteClient } from '../../support/site-client';
import { sampleFolder } from '../data-folders';
import { residentBytes } from '../resident-bytes';
import { percentile, seconds, type Result } from '../result';
import { mixOn, unsharedOn, visit, visitAtRate } from './visitors';

const visitorsPerSecond = 1500;
const floodSeconds = 15;
const dashboards = 50;

async function flood(url: string, pid = NaN): Promise<Result[]> {
  const addressOf = (turn: number) => (Math.random() < 0.5 ? mixOn : unsharedOn)(url)(turn);
  await Promise.all(await visitAtRate(mixOn(url), 20, 10));
  const sizes = [await residentBytes(pid)];
  const watching = setInterval(
    () => void residentBytes(pid).then((size) => sizes.push(size)),
    2000,
  );
  const [visits, checks] = await Promise.all([
    visitAtRate(addressOf, visitorsPerSecond, floodSeconds),
    visitAtRate(() => `${url}/healthz`, 5, floodSeconds),
  ]);
  clearInterval(watching);
  const endedAt = performance.now();
  while ((await visit(unsharedOn(url)(1))).status !== 200) await sleep(50);
  const recovery = performance.now() - endedAt;

  const answers = await Promise.all(visits);
  const timesOf = (wanted: number) =>
    answers.filter(({ status }) => status === wanted).map(({ time }) => time);
  const [served, refused] = [timesOf(200), timesOf(503)];
  const summary = (times: number[]) =>
    times.length === 0
      ? '0'
      : `${times.length}, median ${seconds(percentile(times, 0.5))}, longest ${seconds(Math.max(...times))}`;
  const health = Math.max(...(await Promise.all(checks)).map(({ time }) => time));

  return [
    {
      measure: `${visitorsPerSecond} visitors a second for ${floodSeconds} s: served`,
      target: 'The rest get a 503',
      figure: summary(served),
      holds: served.length + refused.length === answers.length,
    },
    {
      measure: 'The same: refused',
      target: '≤ 2 s',
      figure: summary(refused),
      holds: refused.every((time) => time <= 2000),
    },
    {
      measure: 'The same: slowest `/healthz`',
      target: '≤ 1 s',
      figure: seconds(health),
      holds: health <= 1000,
    },
    {
      measure: 'The same: memory before, and every 2 s',
      target: 'Bounded',
      figure: `${sizes.map((size) => Math.round(size / 1e6)).join(', ')} MB`,
      holds: Math.max(...sizes) <= 1.5 * Math.min(...sizes),
    },
    {
      measure: 'The same: first page afterwards',
      target: '≤ 2 s',
      figure: seconds(recovery),
      holds: recovery <= 2000,
    },
  ];
}

async function openDashboards(url: string): Promise<Result> {
  const { client } = await siteClient(url).confirmedUser({ full_name: 'Sample', role: 'landlord' });
  const dashboardCalls = () => [
    client.rpc('current_account', undefined, { get: true }),
    client.rpc('lister_counts', undefined, { get: true }),
    client.rpc('unread_messages'),
    client.rpc('list_notifications', { page: 1 }),
    client.from('saved_searches').select('id'),
    client.from('favorites').select(),
  ];
  const start = performance.now();
  const calls = Array.from({ length: dashboards }, dashboardCalls).flat();
  const answers = await Promise.all(calls.map((call) => call.retry(false)));
  const failed = answers.filter(({ error }) => error).length;
  return {
    measure: `${dashboards} dashboards opened at once`,
    target: 'No call refused',
    figure: `${failed} of ${calls.length} refused, in ${seconds(performance.now() - start)}`,
    holds: failed === 0,
  };
}

export async function measureOverload(scratchFolder: string): Promise<Result[]> {
  const dataFolder = join(scratchFolder, 'overload');
  await cp(await sampleFolder(), dataFolder, { recursive: true });
  const site = runEfie({ dataFolder });
  try {
    const url = await site.ready();
    return [...(await flood(url, site.pid)), await openDashboards(url)];
  } finally {
    await site.stop();
  }
}
