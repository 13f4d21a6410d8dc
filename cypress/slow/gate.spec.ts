import type { Descriptor } from '@efie/contract/core';
import { readBuild } from '@efie/release';
import { variantOf, writeBuild } from '@efie/release/testing';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect } from '../support';
import { expectPageOf, mountOf, saleListing } from '../support/routes';
import { siteClient } from '../support/site-client';
import { test } from './support/test';

const ballast = `/* ${randomBytes(300_000).toString('base64')} */`;
const router = 'react-router-dom';

/** For each rule: a release that breaks it and no other, and what the refusal must say. */
const badReleases = [
  {
    rule: 'shared-libraries',
    app: 'shell',
    descriptor: ({ provides }: Descriptor) => ({
      provides: { ...provides, '@efie/contract': '99.0.0' },
    }),
    says: /mortgage needs @efie\/contract \^.*, but the shell would provide 99\.0\.0/,
  },
  {
    rule: 'router-exports',
    app: 'shell',
    descriptor: ({ providesExports }: Descriptor) => ({
      providesExports: {
        ...providesExports,
        [router]: providesExports[router].filter((name) => name !== 'useSearchParams'),
      },
    }),
    says: /marketplace uses useSearchParams from react-router-dom/,
  },
  {
    rule: 'routes',
    app: 'mortgage',
    descriptor: ({ routes }: Descriptor) => ({
      routes: [...routes, { ...routes[0], path: '/faq', budget: undefined }],
    }),
    says: /content owns \/faq, and mortgage would claim \/faq too/,
  },
  {
    rule: 'links',
    app: 'mortgage',
    descriptor: () => ({ links: { 'mortgage.calculator@2': '/mortgage' } }),
    says: /links to mortgage\.calculator@1, which mortgage would no longer offer/,
  },
  {
    rule: 'slots',
    app: 'marketplace',
    descriptor: ({ slots }: Descriptor) => ({
      slots: slots.map((slot) => slot.replace('finance@1', 'finance@2')),
    }),
    says: /mortgage shows "Mortgage estimate" in listing\.finance@1, which marketplace would no longer/,
  },
  {
    rule: 'migrations',
    app: 'mortgage',
    descriptor: ({ migrations }: Descriptor) => ({
      migrations: [...migrations, '29990101000000_mortgage_fees'],
    }),
    says: /mortgage needs the migration 29990101000000_mortgage_fees/,
  },
  {
    rule: 'size',
    app: 'mortgage',
    descriptor: ({ entry }: Descriptor) => ({ entry: [...entry, 'ballast.js'] }),
    files: { 'ballast.js': ballast },
    says: /mortgage would load \d+ kB of script before showing \/mortgage, and the budget is 170 kB/,
  },
  {
    rule: 'rendering',
    app: 'mortgage',
    text: (code: string) => code.replace(/function EstimateWidget\(.*?\) \{/, '$& null.rate;'),
    says: /mortgage cannot be rendered on \/properties\/\d+: TypeError: Cannot read properties of null/,
  },
];

test('each rule refuses its own bad release, and the live site is untouched', async ({
  page,
  efie,
  dataFolder,
  scratch,
}) => {
  const server = efie();
  const site = siteClient(await server.ready());
  const before = await site.registry();
  const live = (name: string) => [before.shell, ...before.remotes].find(({ app }) => app === name);
  expect(server.output(), "the checkout's apps fit each other").not.toContain('Warning:');

  async function release(...command: string[]) {
    const run = efie({ command: ['release', ...command] });
    return { code: await run.exited, output: run.output() };
  }

  async function publish(app: string, label: string, edits = {}) {
    const original = await readBuild(join(dataFolder, 'releases', app, live(app).release));
    const variant = variantOf(original, label, edits);
    const published = await release('publish', await writeBuild(join(scratch, label), variant));
    expect(published.code, published.output).toBe(0);
    return variant.descriptor.release;
  }

  const ids = {};
  for (const { rule, app, says, ...edits } of badReleases) {
    ids[rule] = await publish(app, rule, edits);
    const { code, output } = await release('promote', app, ids[rule], '--json');
    const { message, faults } = JSON.parse(output).error;

    expect(code, rule).toBe(3);
    expect([...new Set(faults.map((fault) => fault.rule))]).toEqual([rule]);
    expect(message).toMatch(says);
  }
  expect((await release('canary', 'mortgage', ids['routes'], '--percent', '1')).code).toBe(3);
  expect((await release('canary', 'mortgage', ids['routes'], '--percent', 'half')).code).toBe(2);

  expect(await site.registry()).toEqual(before);
  await page.goto(`${site.url}/faq`);
  await expectPageOf(page, 'content');
  await page.goto(site.url + (await saleListing(site)).address);
  const estimate = mountOf(page, 'mortgage').filter({ hasText: 'Mortgage estimate' });
  await expect(estimate).toHaveAttribute('data-release', live('mortgage').release);

  // The same copy without a fault passes, so it was the faults that were refused.
  const sound = await publish('mortgage', 'sound');
  expect(await release('promote', 'mortgage', 'latest')).toEqual({
    code: 0,
    output: `Done. mortgage is live on ${sound}.\n`,
  });
  await page.reload();
  await expect(estimate).toHaveAttribute('data-release', sound);
  await expect(estimate).toContainText(/GH₵\s?\d/);
});
