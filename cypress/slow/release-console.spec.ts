import { readBuild, siteReleases } from '@efie/release';
import { variantOf, writeBuild } from '@efie/release/testing';
import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { expect, sampleCredentials } from '../support';
import { breakFiles } from '../support/break-files';
import { checkout } from '../support/run-efie';
import { logIn } from '../support/sign-in';
import { siteClient } from '../support/site-client';
import { expectUsableAtEachWidth } from './support/expect-usable';
import { test } from './support/test';

// Without motion, contrast is never measured in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const card = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });

/** Presses a card's button, fills in what its dialog asks, and confirms. */
async function act(page: Page, label: string, about: string, answer?: string) {
  await button(page, `${label}: ${about}`).click();
  const dialog = page.getByRole('dialog');
  if (answer) await dialog.getByRole('textbox').fill(answer);
  await dialog.getByRole('button', { name: label, exact: true }).click();
  await expect(dialog).toBeHidden();
}

test('the mortgage owner releases mortgage and nothing else, even with no remote working', async ({
  page: owner,
  otherPage: admin,
  efie,
  scratch,
  request,
  expectProblem,
}) => {
  const running = efie();
  const url = await running.ready();
  const site = siteClient(url);
  const consoleUrl = `${url}/admin/releases`;
  const liveRelease = async (name: string) =>
    (await site.registry()).remotes.find(({ app }) => app === name)?.release;

  const mortgage = await readBuild(join(checkout, 'mfe-mortgage/dist'));
  const first = mortgage.descriptor.release;
  const good = variantOf(mortgage, 'good');
  const next = good.descriptor.release;
  const early = variantOf(mortgage, 'early', {
    descriptor: () => ({ migrations: ['20990101000000_mortgage_later'] }),
  });
  const marketplace = variantOf(await readBuild(join(checkout, 'mfe-marketplace/dist')), 'other');

  async function cli(token: string, ...command: string[]) {
    const run = efie({
      command: ['release', ...command, '--site', url],
      settings: { EFIE_RELEASE_TOKEN: token },
    });
    return { status: await run.exited, output: run.output() };
  }

  const token = await test.step('an admin finds the console and issues a token', async () => {
    await admin.goto(`${url}/login`);
    await logIn(admin, sampleCredentials('admin'));
    await expect(admin).toHaveURL(`${url}/admin`);
    await admin.getByRole('banner').getByRole('link', { name: 'Releases' }).click();
    await admin.getByRole('link', { name: 'Teams' }).click();
    await act(admin, 'Issue token', 'Mortgage', 'Pipeline');
    const shown = await admin.getByRole('code').innerText();
    await expectUsableAtEachWidth(admin);
    await admin.reload();
    await expect(card(admin, 'Mortgage')).toContainText('Never used');
    await expect(admin.getByText(shown)).toBeHidden();
    return shown;
  });

  await test.step('the team publishes with it, and only its own app', async () => {
    const folder = await writeBuild(join(scratch, 'good'), good);
    const published = await cli(token, 'publish', folder, '--notes', 'Clearer <b>rates</b>');
    expect(published).toMatchObject({ status: 0 });
    const team = siteReleases({ url, token });
    await team.publish(early);
    await expect(team.publish(marketplace)).rejects.toMatchObject({ kind: 'forbidden' });
  });

  await test.step('the owner logs in with every remote broken', async () => {
    expectProblem(/\/releases\/|could not|failed/i, /status of 4\d\d/);
    const remotes = (await site.registry()).remotes.map(({ app }) => `/releases/${app}/`);
    await breakFiles(owner, 'missing', remotes);
    expect(running.output()).toContain('mortgage-owner@example.com');
    await owner.goto(consoleUrl);
    await expect(button(owner, 'Continue')).toBeVisible();
    await expectUsableAtEachWidth(owner);
    await logIn(owner, sampleCredentials('mortgage-owner'));
    await expect(card(owner, 'Mortgage')).toContainText('2 new releases');
    await expectUsableAtEachWidth(owner);
  });

  await test.step('marketplace is not theirs, by console or by direct request', async () => {
    const before = await site.registry();
    await expect(card(owner, 'Marketplace')).toContainText('Live');
    await expect(owner.getByRole('link', { name: /^Manage/ })).toHaveCount(1);
    await expect(owner.getByRole('link', { name: 'Teams' })).toBeHidden();
    await owner.goto(`${consoleUrl}/apps/marketplace`);
    await expect(
      owner.getByText('You can release only mortgage, and not marketplace.'),
    ).toBeVisible();

    const client = await site.supabase();
    const { data } = await client.auth.signInWithPassword(sampleCredentials('mortgage-owner'));
    const headers = { authorization: `Bearer ${data.session?.access_token}` };
    const body = { app: 'marketplace', release: await liveRelease('marketplace'), percent: 50 };
    for (const operation of ['promote', 'canary', 'rollback', 'disable', 'prune']) {
      const response = await request.post(`${url}/_releases/${operation}`, { headers, data: body });
      expect(response.status(), operation).toBe(403);
    }
    const values = { app_name: 'marketplace', address: 'mortgage-owner@example.com' };
    expect((await client.rpc('grant_release_right', values)).error?.code).toBe('PT403');
    expect(await site.registry()).toEqual(before);
  });

  await test.step('they read each release, and a preview asks first', async () => {
    await owner.getByRole('link', { name: 'See all apps' }).click();
    await owner.getByRole('link', { name: 'Manage Mortgage' }).click();
    await expect(card(owner, next)).toContainText(/Passes the gate.*Clearer <b>rates<\/b>.*\d kB/);
    await expect(card(owner, early.descriptor.release)).toContainText(/refuses.*mortgage_later/);
    await expect(button(owner, `Promote: ${early.descriptor.release}`)).toBeHidden();
    await expectUsableAtEachWidth(owner);

    await owner.getByRole('link', { name: `Preview: ${next}` }).click();
    await expect(button(owner, 'Start preview')).toBeVisible();
    await owner.getByRole('link', { name: 'Cancel' }).click();
    await expect(owner).toHaveURL(`${consoleUrl}/apps/mortgage`);
    expect(await owner.context().cookies()).not.toContainEqual(
      expect.objectContaining({ name: 'efie-preview' }),
    );
  });

  await test.step('canary, promotion and rollback', async () => {
    await button(owner, `Start canary: ${next}`).click();
    await owner.getByLabel('Share of visitors').fill('100');
    await owner.keyboard.press('Enter');
    await expect(owner.getByRole('dialog')).toContainText('Enter a whole number from 1 to 99.');
    await button(owner, 'Cancel').click();

    await act(owner, 'Start canary', next, '25');
    await expect(card(owner, next)).toContainText('Canary for 25%');
    await act(owner, 'End canary', 'Mortgage');
    await expect(card(owner, next)).toContainText('Rolled back');
    await act(owner, 'Promote', next);
    expect(await liveRelease('mortgage')).toBe(next);

    await admin.goto(`${consoleUrl}/apps/mortgage`);
    await button(admin, 'Roll back: Mortgage').click();
    await act(owner, 'Roll back', 'Mortgage');
    expect(await liveRelease('mortgage')).toBe(first);
    await button(admin, 'Roll back').click();
    await expect(admin.getByText(/has changed since you looked/).first()).toBeVisible();
    await expect(card(admin, next)).toContainText('Rolled back');
  });

  await test.step("a visitor's failed load shows beside its release", async () => {
    // Leaving sends the report too, but a page that is being left may lose its request.
    const reported = owner.waitForResponse(
      (response) =>
        response.url().endsWith('/_reports') && /not-loaded/.test(response.request().postData()),
    );
    await owner.goto(`${url}/mortgage`);
    await expect(owner.getByText('Part of this page is unavailable').first()).toBeVisible();
    await reported;
    await owner.goto(`${consoleUrl}/apps/mortgage`);
    await expect(async () => {
      await button(owner, 'Refresh').click();
      await expect(card(owner, first)).toContainText('Did not load', { timeout: 1000 });
    }).toPass({ timeout: 60_000 });
  });

  await test.step('with every remote switched off, the console switches one on', async () => {
    await act(owner, 'Switch off', 'Mortgage');
    for (const app of ['Marketplace', 'Content', 'Account']) {
      await admin.goto(`${consoleUrl}/apps/${app.toLowerCase()}`);
      await act(admin, 'Switch off', app);
    }
    expect((await site.registry()).remotes).toEqual([]);

    await owner.evaluate(() => localStorage.clear());
    expect((await owner.reload())?.status()).toBe(200);
    await logIn(owner, sampleCredentials('mortgage-owner'));
    await button(owner, 'Switch on: Mortgage').click();
    await expect(owner.getByRole('dialog')).toContainText(`Visitors get ${first}`);
    await expectUsableAtEachWidth(owner);
    await button(owner, 'Switch on').click();
    await expect(owner.getByRole('dialog')).toBeHidden();
    expect(await liveRelease('mortgage')).toBe(first);
  });

  await test.step('the history says who did what', async () => {
    await admin.getByRole('link', { name: 'History' }).click();
    await expect(admin.getByRole('main').getByRole('listitem')).toContainText([
      /Switched Mortgage on\s*mortgage-owner@example.com/,
      /Switched Account off\s*admin@example.com/,
      `Rolled Mortgage back from ${next} to ${first}`,
      `Promoted Mortgage ${next}, in place of ${first}`,
      `Ended the canary of Mortgage ${next}`,
      `Gave Mortgage ${next} to 25% of visitors`,
    ]);
  });

  await test.step('the admin registers an app, and takes back a token and a right', async () => {
    await admin.getByRole('link', { name: 'Teams' }).click();
    await act(admin, 'Register', 'a new app', 'insurance');
    await act(admin, 'Add person', 'Insurance', 'seeker@example.com');
    await expect(card(admin, 'Insurance')).toContainText('Sample Seeker');
    await act(admin, 'Revoke', 'Pipeline of Mortgage');
    await act(admin, 'Remove', 'mortgage-owner@example.com from Mortgage');

    expect(await cli(token, 'list')).toEqual({
      status: 6,
      output: expect.stringMatching(/revoked/),
    });
    await button(owner, 'Refresh').click();
    await expect(owner.getByRole('heading', { name: 'You cannot open this page' })).toBeVisible();
  });
});
