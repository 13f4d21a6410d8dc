import { folderStore, integrityOf, siteReleases, type Build } from '@efie/release';
import { writeBuild } from '@efie/release/testing';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../support';
import { loadMortgage } from './support/load-page';
import { mortgageVariant } from './support/mortgage-variant';
import { teamToken } from './support/team-token';
import { test } from './support/test';

test('fifty promotions and rollbacks under steady page loads fail no request', async ({
  efie,
  page,
}) => {
  const url = await efie().ready();
  const team = siteReleases({ url, token: await teamToken(url, 'mortgage') });
  const original = await loadMortgage(url);
  const builds = [await mortgageVariant('a'), await mortgageVariant('b')];
  for (const build of builds) await team.publish(build);
  const [a, b] = builds.map(({ descriptor }) => descriptor);

  const failures: string[] = [];
  page.on('response', (response) => {
    if (response.status() >= 400) failures.push(`${response.status()} ${response.url()}`);
  });
  page.on('requestfailed', (request) => {
    // Leaving a page cancels what it was still fetching.
    const reason = request.failure().errorText;
    if (reason !== 'net::ERR_ABORTED') failures.push(`${reason} ${request.url()}`);
  });

  const headings = new Set<string>();
  async function visit() {
    await page.goto(`${url}/mortgage`);
    const heading = page.getByRole('heading', { level: 1 });
    await expect(heading).toHaveText(/^(Mortgage Calculator|Calculator [ab])$/);
    headings.add(await heading.innerText());
  }

  let isChanging = true;
  async function keep(loading: () => Promise<unknown>) {
    while (isChanging) await loading();
  }

  // Up two releases and down two, so that a rollback also goes further back than one step.
  const cycle = [
    [() => team.promote(a, { confirm: true }), a.release, 'Calculator a'],
    [() => team.promote(b, { confirm: true }), b.release, 'Calculator b'],
    [() => team.rollback('mortgage'), a.release, 'Calculator a'],
    [() => team.rollback('mortgage'), original, 'Mortgage Calculator'],
  ] as const;
  async function change() {
    for (let turn = 0; turn < 50; turn++) {
      const [act, release, heading] = cycle[turn % cycle.length];
      expect(await act()).toMatchObject({ changed: true });
      expect(await loadMortgage(url)).toBe(release);
      // However slow the browser is, it has to show each release.
      await expect.poll(() => headings).toContain(heading);
    }
  }

  await Promise.all([
    change().finally(() => (isChanging = false)),
    keep(visit),
    keep(() => loadMortgage(url)),
    keep(() => loadMortgage(url)),
  ]);
  expect(failures).toEqual([]);
  const history = await team.history({ limit: 100 });
  expect(history.filter(({ by }) => by.includes('token'))).toHaveLength(50);
});

const killedAt = (step: string) => ({
  NODE_OPTIONS: `--import=${new URL('support/kill-at.js', import.meta.url).href}`,
  KILL_AT: step,
});

/** Fails if the release is there in part. */
async function isStored(dataFolder: string, { descriptor }: Build) {
  const root = join(dataFolder, 'releases');
  if (!(await readdir(join(root, descriptor.app))).includes(descriptor.release)) return false;
  const store = folderStore(root);
  expect(await store.readFile(descriptor, 'descriptor.json')).toBeDefined();
  for (const [file, integrity] of Object.entries(descriptor.files)) {
    expect(integrityOf(await store.readFile(descriptor, file))).toBe(integrity);
  }
  return true;
}

test('kill -9 during a publish or a promotion leaves a whole state', async ({
  efie,
  page,
  dataFolder,
  scratch,
}) => {
  const [byCommand, byToken] = [await mortgageVariant('command'), await mortgageVariant('token')];
  let site = efie({ settings: killedAt('during writeFile 5') });
  let url = await site.ready();
  const token = await teamToken(url, 'mortgage');
  const team = () => siteReleases({ url, token });

  await test.step('of the command', async () => {
    const original = await loadMortgage(url);
    const { release } = byCommand.descriptor;
    const publish = ['publish', await writeBuild(join(scratch, 'build'), byCommand)];
    const promote = ['promote', 'mortgage', release];

    for (const [command, step, stored, live] of [
      [publish, 'during writeFile 5', false, original],
      [publish, 'before rename', false, original],
      [publish, 'after rename', true, original],
      [promote, 'during writeFile', true, original],
      [promote, 'before link', true, original],
      [promote, 'after link', true, release],
    ] as const) {
      const run = efie({ command: ['release', ...command], settings: killedAt(step) });
      expect(await run.exited, `killed ${step}: ${run.output()}`).toBeNull();
      expect(await isStored(dataFolder, byCommand), step).toBe(stored);
      expect(await loadMortgage(url), step).toBe(live);
    }
  });

  await test.step('of the server', async () => {
    async function expectDeath(operation: Promise<unknown>, settings = {}) {
      await expect(operation).rejects.toThrow('did not answer');
      expect(await site.exited).toBeNull();
      site = efie({ settings });
      url = await site.ready();
      expect(await loadMortgage(url)).toBe(byCommand.descriptor.release);
    }

    await expectDeath(team().publish(byToken), killedAt('before link'));
    expect(await isStored(dataFolder, byToken)).toBe(false);
    await team().publish(byToken);
    await expectDeath(team().promote(byToken.descriptor));
  });

  await team().promote(byToken.descriptor);
  await page.goto(`${url}/mortgage`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Calculator token');
  const promoted = (await team().history()).map(({ release }) => release);
  expect(promoted.slice(0, -1)).toEqual(
    [byToken, byCommand].map((each) => each.descriptor.release),
  );
});
