import type { Result as Report } from 'lighthouse';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addressOf, landingPages } from '../../support/first-content';
import { checkout } from '../../support/run-efie';
import { note, percentile, seconds, type Result } from '../result';
import { runLighthouse } from './run-lighthouse';
import type { Stage } from './stage';

const reportFolder = join(checkout, 'cypress/test-results/lighthouse');
const untimed = ['accessibility', 'best-practices', 'seo'];

const score = (report: Report, category: string) =>
  Math.round((report.categories[category]?.score ?? 0) * 100);

function noteFailedAudits(report: Report) {
  for (const { id, weight } of untimed.flatMap(
    (each) => report.categories[each]?.auditRefs ?? [],
  )) {
    const audit = report.audits[id];
    if (weight > 0 && (audit?.score ?? 1) < 1) note(`  ${id}: ${audit?.title}`);
  }
}

async function measurePage(name: string, address: string, runs: number): Promise<Result[]> {
  note(`Lighthouse on the ${name} page`);
  const { lhr: first, report } = await runLighthouse(address);
  await writeFile(join(reportFolder, `${name}.html`), report);
  noteFailedAudits(first);

  const reports = [first];
  while (reports.length < runs) reports.push((await runLighthouse(address, ['performance'])).lhr);
  const median = (read: (each: Report) => number) => percentile(reports.map(read), 0.5);
  const metric = (id: string) => median(({ audits }) => audits[id]?.numericValue ?? NaN);

  const performance = median((each) => score(each, 'performance'));
  const paint = metric('largest-contentful-paint');
  const shift = metric('cumulative-layout-shift');
  const scores = untimed.map((category) => score(first, category));
  return [
    {
      measure: `Lighthouse performance; LCP; CLS, ${name}`,
      target: '≥ 95; ≤ 2.5 s; ≤ 0.02',
      figure: `${performance}; ${seconds(paint)}; ${shift.toFixed(3)}`,
      holds: performance >= 95 && paint <= 2500 && shift <= 0.02,
    },
    {
      measure: `Accessibility; best practices; SEO, ${name}`,
      target: '100 each',
      figure: scores.join('; '),
      holds: scores.every((each) => each === 100),
    },
    {
      measure: `Lighthouse's index of the machine's speed, ${name}`,
      target: '',
      figure: median(({ environment }) => environment.benchmarkIndex).toFixed(0),
    },
  ];
}

export async function measureLighthouse({ site, listingPath }: Stage, runs: number) {
  await mkdir(reportFolder, { recursive: true });
  const results = [];
  for (const page of landingPages)
    results.push(...(await measurePage(page.name, addressOf(page, site.url, listingPath), runs)));
  note(`Lighthouse's reports are in ${reportFolder}`);
  return results;
}
