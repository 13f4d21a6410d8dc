// Playwright reads a fixture's needs from its first parameter, so that must be a pattern.
/* eslint-disable no-empty-pattern */
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { auditDialogs, watchDialogs } from './audit-dialogs';
import { waitForHydration } from './hydration';
import { loopbackOnly } from './loopback-only';
import { sharedSiteUrl } from './shared-site';
import { siteClient, type Site } from './site-client';
import { watchProblems } from './watch-problems';

interface Fixtures {
  site: Site;
  /** A page in a second browser, which shares no login or storage with `page`. */
  otherPage: Page;
  /** Lets the console errors, page errors or policy violations that match pass in this test. */
  expectProblem: (...patterns: RegExp[]) => void;
  expectedProblems: RegExp[];
}

async function failOnProblems(
  context: BrowserContext,
  expected: RegExp[],
  run: () => Promise<void>,
) {
  // A page that a test has altered no longer counts as local, and could open no socket to loopback.
  await context.grantPermissions(['local-network-access']);

  const problems = await watchProblems(context);
  const dialogs = await watchDialogs(context);
  await run();
  const isExpected = (problem: string) => expected.some((each) => each.test(problem));
  expect(
    problems.filter((problem) => !isExpected(problem)),
    'problems in the browser',
  ).toEqual([]);

  const browser = context.browser();
  if (browser) await auditDialogs(browser, [...dialogs.values()]);
}

/**
 * The `test` of every spec. Anything that `watchProblems` sees fails it, unless it is expected,
 * and so does what axe finds in a dialog that it opens.
 */
export const test = base.extend<Fixtures>({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, executablePath: process.env.CHROME_PATH, args: loopbackOnly }),

  baseURL: ({}, use) => use(sharedSiteUrl()),
  site: ({ baseURL }, use) => use(siteClient(String(baseURL))),

  expectedProblems: ({}, use) => use([]),
  expectProblem: ({ expectedProblems }, use) =>
    use((...patterns) => expectedProblems.push(...patterns)),

  context({ context, expectedProblems, javaScriptEnabled }, use) {
    if (javaScriptEnabled) context.on('page', waitForHydration);
    return failOnProblems(context, expectedProblems, () => use(context));
  },

  async otherPage({ browser, expectedProblems }, use) {
    const context = await browser.newContext();
    context.on('page', waitForHydration);
    await failOnProblems(context, expectedProblems, async () =>
      use(await context.newPage()),
    ).finally(() => context.close());
  },
});
