import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, sampleCredentials } from '../support';
import { logIn } from '../support/sign-in';
import { expectPageOf, saleListing } from '../support/routes';
import { siteClient } from '../support/site-client';
import { test } from './support/test';

test('with SUPABASE_URL the site has no backend, and outlives the one that it uses', async ({
  efie,
  dataFolder,
  scratch,
  page,
  expectProblem,
}) => {
  const project = efie();
  const backend = siteClient(await project.ready());
  const keys = JSON.parse(await readFile(join(dataFolder, 'backend/keys.json'), 'utf8'));
  const siteFolder = join(scratch, 'site');
  const settings = {
    SUPABASE_URL: backend.url,
    SUPABASE_PUBLISHABLE_KEY: keys.publishableKey,
    SUPABASE_SECRET_KEY: keys.secretKey,
  };
  const run = (command, changes?) =>
    efie({ dataFolder: siteFolder, command, settings: { ...settings, ...changes } });

  const wrongKey = run(['start'], { SUPABASE_SECRET_KEY: 'sb_secret_wrong' });
  expect(await wrongKey.exited).toBe(1);
  expect(wrongKey.output()).toContain(`${backend.url} does not accept SUPABASE_SECRET_KEY.`);

  const site = siteClient(await run(['start']).ready());
  expect(await readdir(siteFolder)).not.toContain('backend');
  const headers = { apikey: keys.publishableKey };
  expect((await fetch(`${site.url}/rest/v1/amenities`, { headers })).status).toBe(404);

  const listing = await saleListing(site);
  const html = await (await fetch(site.url + listing.address)).text();
  const preview = await fetch(/"og:image" content="(.*?)"/.exec(html)[1]);
  expect(preview.url).toContain(`${site.url}/link-previews/`);
  expect(preview.headers.get('content-type')).toBe('image/jpeg');
  expect(html).not.toContain(keys.secretKey);

  // A refusal must reach a page on another origin as well.
  expectProblem(/status of 400/);
  await page.goto(`${site.url}/login?from=${listing.address}`);
  await logIn(page, { ...sampleCredentials('seeker'), password: 'not the password' });
  await expect(page.getByText('Invalid login credentials')).toBeVisible();
  await logIn(page, sampleCredentials('seeker'));
  await expect(page.getByRole('heading', { level: 1, name: listing.title })).toBeVisible();
  const photo = page.getByRole('main').locator('img[src^="/storage/"]').first();
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  const grant = run(['admin', 'grant', 'landlord@example.com']);
  expect([await grant.exited, grant.output()]).toEqual([
    0,
    'landlord@example.com is now an admin.\n',
  ]);

  // A backend that is starting again answers a preflight with its notice.
  expectProblem(
    /ERR_(CONNECTION_|EMPTY_RESPONSE|FAILED)|WebSocket|Response to preflight|status of 503/,
  );
  await project.stop();
  await page.goto(`${site.url}/faq`);
  await expectPageOf(page, 'content');
  await page.goto(site.url + listing.address);
  await expect(page.getByText('Failed to load property details')).toBeVisible();
  await efie({ settings: { PORT: new URL(backend.url).port } }).ready();
  await page.getByRole('main').getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { level: 1, name: listing.title })).toBeVisible();
});
