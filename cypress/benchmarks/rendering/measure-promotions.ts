import { serverFile } from '@efie/contract/core';
import { makeLive, publish, readBuild } from '@efie/release';
import { variantOf } from '@efie/release/testing';
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkout } from '../../support/run-efie';
import { percentile, seconds, type Result } from '../result';
import { withSampleSite } from './stage';

const promotions = 50;
const paths = ['/', '/properties', '/properties/1', '/mortgage?amount=400000'];

/** In megabytes, of every workerd under the site. */
function rendererMemory(sitePid?: number) {
  const rows = execFileSync('ps', ['-eo', 'pid=,ppid=,rss=,comm='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const children = rows.filter(([, parent]) => Number(parent) === sitePid).map(([pid]) => pid);
  const renderers = rows.filter(
    ([, parent, , name]) => children.includes(parent) && name?.endsWith('workerd'),
  );
  return renderers.reduce((total, [, , size]) => total + Number(size) / 1024, 0);
}

async function isRendered(address: string) {
  const response = await fetch(address);
  return (await response.text()).includes('"renderedModule"') && response.ok;
}

/** Each release has server code of its own, and four visitors ask for one page after another meanwhile. */
export const measurePromotions = (scratchFolder: string) =>
  withSampleSite(scratchFolder, async ({ url, pid, store }): Promise<Result[]> => {
    const build = await readBuild(join(checkout, 'mfe-mortgage/dist'));
    // A cold database may answer too late for the first pages to have their data.
    for (const path of paths) await expect.poll(() => isRendered(url + path)).toBe(true);
    const pages = { times: [] as number[], failed: 0 };
    let isOver = false;
    async function visit(path: string) {
      while (!isOver) {
        const start = performance.now();
        if (!(await isRendered(url + path))) pages.failed++;
        pages.times.push(performance.now() - start);
      }
    }

    const visitors = Promise.all(paths.map(visit));
    const sizes: number[] = [];
    while (sizes.length < promotions) {
      const code = `${build.files.get(serverFile)?.toString()}\n// ${sizes.length}`;
      const variant = variantOf(build, `p${sizes.length}`, { files: { [serverFile]: code } });
      await publish(store, variant);
      await makeLive(store, variant.descriptor, { kind: 'operator', name: 'A benchmark' });
      await sleep(1000);
      sizes.push(rendererMemory(pid));
    }
    isOver = true;
    await visitors;

    const [first = NaN, last = NaN] = [sizes.slice(0, 10), sizes.slice(-10)].map((ten) =>
      percentile(ten, 0.5),
    );
    return [
      {
        measure: `Renderer's memory over ${promotions} promotions; failed pages`,
        target: 'Flat; none',
        figure: `${first.toFixed(0)} to ${last.toFixed(0)} MB; ${pages.failed} of ${pages.times.length}, slowest ${seconds(Math.max(...pages.times))}`,
        holds: last <= first * 1.15 && pages.failed === 0,
      },
    ];
  });
