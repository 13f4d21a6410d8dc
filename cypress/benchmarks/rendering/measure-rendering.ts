import { bootElementId, type Boot } from '@efie/contract/core';
import { readDescriptor } from '@efie/release';
import { createRenderer, renderPage, storedCode } from '@efie/server';
import { expect } from '@playwright/test';
import { percentile, type Result } from '../result';
import { withSampleSite } from './stage';

const [warmUps, rounds] = [100, 500];

async function bootOf(address: string) {
  const html = await (await fetch(address)).text();
  return JSON.parse(
    new RegExp(`id="${bootElementId}">(.*?)</script>`, 's').exec(html)?.[1] ?? '',
  ) as Boot;
}

const listingsIn = ({ firstData }: Boot) =>
  (firstData?.result.data as { listings: object[] }).listings;

/** The whole results page, its header, filters and footer included, with two pages' cards on it. */
export const measureRendering = (scratchFolder: string) =>
  withSampleSite(scratchFolder, async ({ url, store }): Promise<Result[]> => {
    // A cold database may answer too late for the first page to have its data.
    await expect.poll(async () => (await bootOf(`${url}/properties`)).firstData).toBeTruthy();
    const { renderedModule: module, ...sent } = await bootOf(`${url}/properties`);
    listingsIn(sent).push(...listingsIn(await bootOf(`${url}/properties?page=2`)));
    const named = [sent.registry.shell, ...sent.registry.remotes];
    const live = await Promise.all(
      named.map(async (each) => (await readDescriptor(store, each)) ?? each),
    );
    const [shell = sent.registry.shell, ...remotes] = live;
    const boot = { ...sent, registry: { ...sent.registry, shell, remotes } };
    const descriptor = remotes.find(({ app }) => app === 'marketplace') ?? shell;

    const renderer = createRenderer(storedCode(store));
    const times: number[] = [];
    const ownTimes: number[] = [];
    const render: typeof renderer.render = async (job, ...rest) => {
      const start = performance.now();
      const html = await renderer.render(job, ...rest);
      if (!job.widget) ownTimes.push(performance.now() - start);
      return html;
    };
    try {
      while (times.length < warmUps + rounds) {
        const start = performance.now();
        const markup = await renderPage(
          { ...renderer, render },
          {
            address: '/properties',
            boot,
            page: { descriptor, module },
            live,
            onFault: (_part, error) => console.error(error),
          },
        );
        times.push(performance.now() - start);
        if (markup?.html.match(/<article/g)?.length !== 24)
          throw new Error('It lacks its 24 cards.');
      }
    } finally {
      await renderer.stop();
    }
    const at = (all: number[], share: number) => percentile(all.slice(warmUps), share);
    const figureOf = (all: number[]) =>
      `${at(all, 0.95).toFixed(1)} ms; median ${at(all, 0.5).toFixed(1)} ms`;
    return [
      {
        measure: 'Rendering the results with 24 cards, p95',
        target: '≤ 15 ms',
        figure: figureOf(ownTimes),
        holds: at(ownTimes, 0.95) <= 15,
      },
      { measure: "The same with the footer's widget", target: '', figure: figureOf(times) },
    ];
  });
