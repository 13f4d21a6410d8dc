// Times whole imports through the page, each on a new site: npm run benchmark:import -w cypress
import { chromium, type Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '../support/find-browser';
import { loopbackOnly } from '../support/loopback-only';
import { runEfie, type Efie } from '../support/run-efie';
import { signIn } from '../support/sign-in';
import { siteClient } from '../support/site-client';

const areas = ['East legon', 'OSU', 'Spintex near the mall', 'Oyarifa', 'Adenta', 'Kasoa'];

function spreadsheet(rowCount: number) {
  const rows = Array.from({ length: rowCount }, (_none, index) => [
    `REF-${index}`,
    areas[index % areas.length],
    'FOR SALE',
    `${(index % 6) + 1} bedroom`,
    `GHS ${400 + index}k`,
    `${100 + (index % 300)} sqm`,
    `Sample house number ${index} on a quiet street with a walled compound and a water tank`,
    5.55 + (index % 97) / 500,
    -0.3 + (index % 89) / 400,
    'Sample Agent',
  ]);
  const headings = 'Ref,Location,Deal,Beds,Price,Size,Description,Latitude,Longitude,Agent';
  const buffer = Buffer.from([headings, ...rows.map(String)].join('\n'));
  return { name: 'listings.csv', mimeType: 'text/csv', buffer };
}

async function secondsOf(work: () => Promise<void>) {
  const start = performance.now();
  await work();
  return Math.round((performance.now() - start) / 100) / 10;
}

/** Unlike the clock, this hardly depends on what else the machine is doing. */
function processorSecondsOf({ pid }: Efie) {
  const time = execFileSync('ps', ['-o', 'time=', '-p', String(pid)], { encoding: 'utf8' });
  return time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

async function measure(browser: Browser, site: Efie, rowCount: number) {
  const url = await site.ready();
  const page = await browser.newPage({ baseURL: url });
  page.setDefaultTimeout(600_000);
  const lister = await siteClient(url).confirmedUser({ full_name: 'Sample', role: 'landlord' });
  await signIn(page, lister, '/properties/import');
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  await page.getByLabel('Choose a spreadsheet').waitFor();

  const longTasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });

  async function preview() {
    await page.getByLabel('Choose a spreadsheet').setInputFiles(spreadsheet(rowCount));
    await button('Preview').click();
    await page.getByRole('radio', { name: 'Publish' }).check();
    await page.getByRole('list', { name: 'Rows' }).getByText('Available').first().waitFor();
  }

  const previewSeconds = await secondsOf(preview);
  const processorSecondsBefore = processorSecondsOf(site);
  const importSeconds = await secondsOf(async () => {
    await button(/^Import \d/).click();
    await page.getByText(`rows: ${rowCount.toLocaleString('en-US')} added`).waitFor();
  });
  const serverProcessorSeconds = processorSecondsOf(site) - processorSecondsBefore;
  await button('Import another file').click();
  const secondPreviewSeconds = await secondsOf(preview);
  const longestTaskMilliseconds = Math.max(...(await longTasks.jsonValue()));
  await page.close();

  const load = Number(loadavg()[0]?.toFixed(1));
  return {
    rowCount,
    previewSeconds,
    importSeconds,
    serverProcessorSeconds,
    secondPreviewSeconds,
    longestTaskMilliseconds,
    load,
  };
}

const rowCounts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2000, 4000];
const browser = await chromium.launch({ executablePath: findBrowser(), args: loopbackOnly });
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);

try {
  for (const rowCount of rowCounts) {
    const dataFolder = await mkdtemp(join(tmpdir(), 'efie-benchmark-'));
    const site = runEfie({ dataFolder, command: ['start', '--no-sample'] });
    try {
      console.log(await measure(browser, site, rowCount));
    } finally {
      await site.stop();
      await rm(dataFolder, { recursive: true, force: true });
    }
  }
} finally {
  await browser.close();
}
