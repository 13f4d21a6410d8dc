import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, sampleCredentials } from '../support';
import { logIn } from '../support/sign-in';
import { siteClient } from '../support/site-client';
import { followGuide } from './support/guide';
import { test } from './support/test';

test('a fifth remote, made by following the guide, joins a running site', async ({
  page,
  otherPage: admin,
  efie,
  workspace,
}) => {
  // The site runs from the checkout, so it never sees the new app's sources.
  const server = efie();
  // And the team has no other app to build, or to change.
  for (const folder of (await readdir(workspace)).filter((name) => /^(shell$|mfe-)/.test(name))) {
    await rm(join(workspace, folder), { recursive: true });
  }
  await followGuide(1, workspace);
  await followGuide(2, workspace);

  const site = siteClient(await server.ready());
  const before = await site.registry();
  const token = await test.step('an admin registers it and issues its token', async () => {
    await admin.goto(`${site.url}/admin/releases/teams`);
    await logIn(admin, sampleCredentials('admin'));
    const dialog = admin.getByRole('dialog');
    await admin.getByRole('button', { name: /^Register/ }).click();
    await dialog.getByRole('textbox').fill('moving');
    await dialog.getByRole('button', { name: 'Register' }).click();
    await admin.getByRole('button', { name: /^Issue token.*Moving/ }).click();
    await dialog.getByRole('textbox').fill('The guide');
    await dialog.getByRole('button', { name: 'Issue token' }).click();
    return admin.getByText(/^efie_/).innerText();
  });
  await admin.close();
  await followGuide(4, workspace, { EFIE_RELEASE_SITE: site.url, EFIE_RELEASE_TOKEN: token });

  const { shell, remotes } = await site.registry();
  expect(shell).toEqual(before.shell);
  expect(remotes.filter(({ app }) => app !== 'moving')).toEqual(before.remotes);

  await page.goto(`${site.url}/login`);
  await logIn(page, sampleCredentials('seeker'));
  await page.getByRole('main').getByRole('link', { name: 'My Move' }).click();
  await expect(page.getByRole('heading', { level: 2, name: 'My Move' })).toBeVisible();

  await page.getByRole('banner').getByRole('link', { name: 'Moving' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Moving House');
  expect((await page.reload()).status()).toBe(200);
  await expect(page).toHaveTitle(/Moving House/);
  await page.getByRole('link', { name: 'Find a home' }).click();
  await expect(page).toHaveURL(/\/properties\?type=rent/);
});
