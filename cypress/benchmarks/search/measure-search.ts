import { encodeArguments, type SiteConfig } from '@efie/contract/core';
import { runEfie } from '../../support/run-efie';
import { folderWith, sampleFolder } from '../data-folders';
import { note, percentile, type Result } from '../result';
import { queries, type Query } from './queries';

const rounds = 5;
const milliseconds = (time: number) => `${time.toFixed(0)} ms`;

/** Asks as a visitor's page does, and gives the time until the whole answer has arrived. */
async function ask({ supabaseUrl, supabaseKey }: SiteConfig, query: Query) {
  const parameters = new URLSearchParams(encodeArguments(query.arguments));
  const start = performance.now();
  const response = await fetch(`${supabaseUrl}/rest/v1/rpc/${query.function}?${parameters}`, {
    headers: { apikey: supabaseKey },
  });
  const answer = (await response.json()) as { data?: { total: number } };
  const time = performance.now() - start;
  if (!response.ok) throw new Error(`${query.function} failed: ${JSON.stringify(answer)}`);
  return { query, time, total: answer.data?.total };
}

async function timeQueries(dataFolder: string, listings: number) {
  note(`Searching ${listings} listings`);
  const site = runEfie({ dataFolder, command: ['start', '--no-sample'] });
  try {
    const config = (await (await fetch(`${await site.ready()}/config.json`)).json()) as SiteConfig;
    const answers = [];
    for (let round = 0; round <= rounds; round++) {
      for (const query of queries) answers.push(await ask(config, query));
    }

    // A search that finds nothing is quick, and would flatter the figure.
    const empty = answers.find(({ total }) => total === 0);
    if (empty) throw new Error(`Nothing matches ${JSON.stringify(empty.query.arguments)}.`);
    if (!answers.some(({ total }) => total === listings))
      throw new Error(`${dataFolder} does not hold ${listings} listings.`);

    // The first round only reads the tables into memory.
    return answers.slice(queries.length);
  } finally {
    await site.stop();
  }
}

type Timings = Awaited<ReturnType<typeof timeQueries>>;
const timeAt = (share: number, timings: Timings) =>
  percentile(
    timings.map(({ time }) => time),
    share,
  );

function noteSlowest(timings: Timings) {
  const slowest = queries
    .map((query) => ({ query, own: timings.filter((each) => each.query === query) }))
    .map(({ query, own }) => ({ query, time: timeAt(0.5, own) }))
    .sort((a, b) => b.time - a.time);
  for (const { query, time } of slowest.slice(0, 5))
    note(`  ${milliseconds(time)}, ${query.kind}: ${JSON.stringify(query.arguments)}`);
}

export async function measureSearch(): Promise<Result[]> {
  const smallFolder = await folderWith(10_000, await sampleFolder());
  const largeFolder = await folderWith(100_000, smallFolder);
  const small = await timeQueries(smallFolder, 10_000);
  const large = await timeQueries(largeFolder, 100_000);
  noteSlowest(large);

  const [smallTime, largeTime] = [timeAt(0.95, small), timeAt(0.95, large)];
  return [
    {
      measure: 'Search p95, 100,000 listings',
      target: '≤ 100 ms',
      figure: `${milliseconds(largeTime)}; median ${milliseconds(timeAt(0.5, large))}`,
      holds: largeTime <= 100,
    },
    {
      measure: 'The same against 10,000',
      target: '≤ 3 times',
      figure: `${(largeTime / smallTime).toFixed(1)} times ${milliseconds(smallTime)}`,
      holds: largeTime <= 3 * smallTime,
    },
  ];
}
