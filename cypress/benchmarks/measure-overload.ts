import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runEfie } from '../support/run-efie';
import { siteClient } from '../support/site-client';
import { sampleFolder } from './data-folders';
import { percentile, seconds, type Result } from './result';

const visitorsPerSecond = 100;
const floodSeconds = 15;
const visitorsPatienceMilliseconds = 5000;
const dashboards = 50;
const pages = [
  '/',
  '/properties',
  '/properties?search=3+bedroom+house+east+legon',
  '/properties/1',
];

/** The status is 0 for a visitor who gave up. */
async function visit(address: string) {
  const start = performance.now();
  const status = await fetch(address, { signal: AbortSignal.timeout(visitorsPatienceMilliseconds) })
    .then((response) => response.arrayBuffer().then(() => response.status))
    .catch(() => 0);
  return { status, time: performance.now() - start };
}

/** Visits on schedule, however slow the answers are, and returns as the last one is sent. */
async function visitAtRate(addresses: string[], perSecond: number) {
  const start = performance.now();
  const visits = [];
  for (let count = 0; count < perSecond * floodSeconds; count++) {
    await sleep(Math.max(start + (count * 1000) / perSecond - performance.now(), 0));
    visits.push(visit(addresses[count % addresses.length] ?? ''));
  }
  return visits;
}

async function flood(url: string): Promise<Result[]> {
  const addresses = pages.map((path) => url + path);
  for (const address of addresses) await visit(address);
  const [visits, checks] = await Promise.all([
    visitAtRate(addresses, visitorsPerSecond),
    visitAtRate([`${url}/healthz`], 5),
  ]);
  const endedAt = performance.now();
  while ((await visit(`${url}/properties`)).status !== 200) await sleep(50);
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
    return [...(await flood(url)), await openDashboards(url)];
  } finally {
    await site.stop();
  }
}
