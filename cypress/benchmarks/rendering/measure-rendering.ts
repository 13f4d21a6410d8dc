import { bootElementId, type Boot } from '@efie/contract/core';
import { readDescriptor } from '@efie/release';
import { createRenderer, renderPage, storedCode } from '@efie/server';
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

/** The whole results page, its header, filters, footer and widget included, with two pages' cards on it. */
export const measureRendering = (scratchFolder: string) =>
  withSampleSite(scratchFolder, async ({ url, store }): Promise<Result[]> => {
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
    try {
      while (times.length < warmUps + rounds) {
        const start = performance.now();
        const markup = await renderPage(renderer, {
          address: '/properties',
          boot,
          page: { descriptor, module },
          live,
          onFault: (_part, error) => console.error(error),
        });
        times.push(performance.now() - start);
        if (markup?.html.match(/<article/g)?.length !== 24)
          throw new Error('It lacks its 24 cards.');
      }
    } finally {
      await renderer.stop();
    }
    const [median = NaN, slow = NaN] = [0.5, 0.95].map((share) =>
      percentile(times.slice(warmUps), share),
    );
    const figure = `${slow.toFixed(1)} ms; median ${median.toFixed(1)} ms`;
    return [{ measure: 'Rendering 24 cards, p95', target: '≤ 15 ms', figure, holds: slow <= 15 }];
  });
