import { join } from 'node:path';
import { expect, sampleCredentials, samplePassword } from '../support';
import { accountNeeded, expectPageOf, failureNotices } from '../support/routes';
import { siteClient } from '../support/site-client';
import { test } from './support/test';

async function expectRefusal(run, reason: string) {
  expect(await run.exited).toBe(1);
  expect(run.output().trimEnd().split('\n')).toEqual([expect.stringContaining(reason)]);
}

test('a second start builds nothing, and prints the address and logins that work', async ({
  efie,
}) => {
  const run = efie({ settings: { EFIE_DEMO_PASSWORD: '' } });
  const client = await siteClient(await run.ready()).supabase();

  expect(run.output()).not.toMatch(/Building|Applying|Creating/);
  expect(run.output()).toContain(`the password ${samplePassword}`);
  for (const account of ['seeker', 'landlord', 'admin'] as const) {
    const credentials = sampleCredentials(account);
    expect(run.output()).toContain(credentials.email);
    expect((await client.auth.signInWithPassword(credentials)).error).toBeNull();
  }
  expect(await run.stop('SIGINT')).toBe(0);
});

test('a busy port and a data folder in use are each refused in one line', async ({
  efie,
  scratch,
  dataFolder,
  request,
}) => {
  const url = await efie().ready();
  const { port } = new URL(url);

  const samePort = efie({ dataFolder: join(scratch, 'other'), settings: { PORT: port } });
  await expectRefusal(samePort, `Port ${port} is in use`);
  await expectRefusal(efie(), `${dataFolder} is in use`);
  await expect(await request.get(`${url}/properties`)).toBeOK();
});

test('a bad setting is refused in one line that names it', async ({ efie }) => {
  const mistakes = { PORT: 'eighty', SITE_URL: 'localhost/efie', EFIE_MAP_TILES: 'tiles.png' };
  for (const [name, value] of Object.entries(mistakes)) {
    await expectRefusal(efie({ settings: { [name]: value } }), `${name} must be`);
  }
});

test('--no-sample starts empty, and the pages still work', async ({ page, efie, scratch }) => {
  const run = efie({ dataFolder: join(scratch, 'empty'), command: ['start', '--no-sample'] });
  const site = siteClient(await run.ready());
  const client = await site.supabase();

  expect(run.output()).not.toContain('@example.com');
  const { error } = await client.auth.signInWithPassword(sampleCredentials('admin'));
  expect(error.code).toBe('invalid_credentials');

  // An empty site has no account to log in with, and no id to put in an address.
  const needsNothing = (route) => !accountNeeded(route) && !/[:*]/.test(route.path);
  for (const { app, routes } of (await site.registry()).remotes) {
    for (const { path } of routes.filter(needsNothing)) {
      await page.goto(site.url + path);
      await expectPageOf(page, app);
      await expect(failureNotices(page)).toHaveCount(0);
    }
  }
  await page.goto(`${site.url}/properties`);
  await expect(page.getByText('No properties found').first()).toBeVisible();
});
