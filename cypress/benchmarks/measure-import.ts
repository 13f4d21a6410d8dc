import { chromium, type Page } from '@playwright/test';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowser } from '../support/find-browser';
import { loopbackOnly } from '../support/loopback-only';
import { runEfie } from '../support/run-efie';
import { signIn } from '../support/sign-in';
import { siteClient } from '../support/site-client';
import { sampleFolder } from './data-folders';
import { mixOn, visit } from './load/visitors';
import { seconds, type Result } from './result';

const rowCount = 2000;
const areas = ['East legon', 'OSU', 'Spintex near the mall', 'Oyarifa', 'Adenta', 'Kasoa'];

function spreadsheet() {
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

async function importOn(page: Page, url: string): Promise<Result[]> {
  const lister = await siteClient(url).confirmedUser({ full_name: 'Sample', role: 'landlord' });
  for (let turn = 0; turn < 20; turn++) await visit(mixOn(url)(turn));
  await signIn(page, lister, '/properties/import');
  await page.getByLabel('Choose a spreadsheet').setInputFiles(spreadsheet());
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('radio', { name: 'Publish' }).check();
  await page.getByRole('list', { name: 'Rows' }).getByText('Available').first().waitFor();

  const start = performance.now();
  let time = 0;
  await page.getByRole('button', { name: /^Import \d/ }).click();
  const done = page
    .getByText(`rows: ${rowCount.toLocaleString('en-US')} added`)
    .waitFor({ timeout: 300_000 })
    .finally(() => (time = performance.now() - start));
  const pages: number[] = [];
  while (!time) {
    const { status, time: waited } = await visit(mixOn(url)(pages.length));
    pages.push(status === 200 ? waited : Infinity);
    await sleep(500);
  }
  await done;

  const slowest = Math.max(...pages);
  return [
    {
      measure: 'Import of 2,000 rows',
      target: '≤ 5 s',
      figure: seconds(time),
      holds: time <= 5000,
    },
    {
      measure: "The slowest visitor's page meanwhile",
      target: '≤ 1 s',
      figure: seconds(slowest),
      holds: slowest <= 1000,
    },
  ];
}

/** Published listings with pins and contacts, through the lister's own page. */
export async function measureImport(scratchFolder: string) {
  const dataFolder = join(scratchFolder, 'import');
  await cp(await sampleFolder(), dataFolder, { recursive: true });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: loopbackOnly });
  const site = runEfie({ dataFolder });
  try {
    const url = await site.ready();
    return await importOn(await browser.newPage({ baseURL: url }), url);
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}
