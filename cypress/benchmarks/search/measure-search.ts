import { encodeArguments, type SiteConfig } from '@efie/contract/core';
import { runEfie } from '../../support/run-efie';
import { folderWith, grow, sampleFolder, withSamplePostgres } from '../data-folders';
import { note, percentile, type Result } from '../result';
import { pages, queries, type Query } from './queries';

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

async function timeQueries(
  dataFolder: string,
  listings: number,
  settings?: Record<string, string>,
) {
  note(`Searching ${listings} listings`);
  const site = runEfie({ dataFolder, settings, command: ['start', '--no-sample'] });
  try {
    const config = (await (await fetch(`${await site.ready()}/config.json`)).json()) as SiteConfig;
    const answers = [];
    for (let round = 0; round <= rounds; round++) {
      for (const query of queries) answers.push(await ask(config, query));
    }

    // A search that finds nothing is quick, and would flatter the figure.
    const empty = answers.find(({ total }) => total === 0);
    if (empty) throw new Error(`Nothing matches ${JSON.stringify(empty.query.arguments)}.`);
    if (!answers.some(({ total }) => (total ?? 0) > listings / 2))
      throw new Error(`${dataFolder} does not hold ${listings} listings.`);

    // The first round only reads the tables into memory.
    noteSlowest(answers.slice(queries.length));
    const pageAnswers = [];
    for (const query of [...pages, ...pages]) pageAnswers.push(await ask(config, query));
    return { searches: answers.slice(queries.length), pages: pageAnswers.slice(pages.length) };
  } finally {
    await site.stop();
  }
}

type Timings = Awaited<ReturnType<typeof ask>>[];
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

function quickEnough(measure: string, timings: Timings): Result {
  const figure = `${milliseconds(timeAt(0.95, timings))}; median ${milliseconds(timeAt(0.5, timings))}`;
  return { measure, target: '≤ 50 ms', figure, holds: timeAt(0.95, timings) <= 50 };
}

function slowestPage(timings: Timings): Result {
  const time = timeAt(1, timings);
  return {
    measure: 'There, the slowest of the home, listing and area pages',
    target: '≤ 1 s',
    figure: milliseconds(time),
    holds: time <= 1000,
  };
}

export async function measureSearch(): Promise<Result[]> {
  const timings = await timeQueries(await folderWith(100_000, await sampleFolder()), 100_000);
  return [
    quickEnough('Search p95, 100,000 listings, embedded', timings.searches),
    slowestPage(timings.pages),
  ];
}

export const measureMillion = (scratchFolder: string) =>
  withSamplePostgres(scratchFolder, async (dataFolder, settings): Promise<Result[]> => {
    async function timeWith(listings: number) {
      note(`Growing the catalogue to ${listings} listings`);
      await grow(dataFolder, listings, settings.DATABASE_URL);
      return timeQueries(dataFolder, listings, settings);
    }
    const [small, large] = [await timeWith(100_000), await timeWith(1_000_000)];
    const growth = timeAt(0.95, large.searches) / timeAt(0.95, small.searches);
    return [
      quickEnough('Search p95, 1,000,000 listings, PostgreSQL', large.searches),
      {
        measure: 'The same against 100,000',
        target: '≤ 2 times',
        figure: `${growth.toFixed(1)} times ${milliseconds(timeAt(0.95, small.searches))}`,
        holds: growth <= 2,
      },
      slowestPage(large.pages),
    ];
  });
