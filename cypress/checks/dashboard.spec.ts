import { expect, phone, signIn, test } from '../support';
import { breakFiles } from '../support/break-files';
import { liveRelease, reportsAbout } from '../support/containment';
import { failureNotices, saleListing } from '../support/routes';

const tabLink = (page, name) =>
  page.getByRole('navigation', { name: 'Dashboard' }).getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test('with marketplace down the dashboard loses only its counters and tabs', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(reportsAbout('marketplace'));
  const { widgets } = await liveRelease(site, 'marketplace');
  const counters = widgets.filter(({ slot, access }) => slot === 'dashboard.counter@1' && !access);
  const repair = await breakFiles(page, 'missing', ['/releases/marketplace/']);
  await signIn(page, await site.confirmedUser());

  await expect(failureNotices(page)).toHaveCount(counters.length);
  await expect(page.getByRole('link', { name: /^\d+ New Messages$/ })).toBeVisible();
  await expect(page.getByRole('main').getByText('Mortgage Calculator')).toBeVisible();
  await tabLink(page, 'Profile').click();
  await expect(page.getByRole('button', { name: 'Update Profile' })).toBeVisible();

  await tabLink(page, 'Saved Properties').click();
  await expect(failureNotices(page)).toContainText(['Saved Properties is unavailable']);
  repair();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('No saved properties found')).toBeVisible();
});

test('a counter follows changes, and catches up on those that it missed', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(/ERR_FAILED/);
  const [user, listing] = await Promise.all([site.confirmedUser(), saleListing(site)]);
  const saved = () => user.client.from('saved_properties');
  const counter = page.getByRole('link', { name: /^\d+ Saved Properties$/ });
  const line = { isUp: true, hasJoined: false, hasRetried: false, cut: () => undefined };
  await page.route('**/rest/v1/**', (route) => (line.isUp ? route.continue() : route.abort()));
  await page.routeWebSocket(/realtime/, (socket) => {
    line.hasRetried ||= !line.isUp;
    if (!line.isUp) return socket.close();
    const server = socket.connectToServer();
    line.cut = () => Promise.all([socket.close(), server.close()]);
    server.onMessage((message) => {
      line.hasJoined ||= /phx_reply.*list_changes/.test(String(message));
      socket.send(message);
    });
  });
  await signIn(page, user);
  await expect(counter).toHaveText(/^0/);
  await expect.poll(() => line.hasJoined).toBe(true);

  await saved().insert({ property_id: listing.id }).throwOnError();
  await expect(counter).toHaveText(/^1/);

  line.isUp = false;
  await line.cut();
  await saved().delete().eq('user_id', user.id).throwOnError();
  await expect.poll(() => line.hasRetried).toBe(true);
  await expect(counter).toHaveText(/^1/);
  // The browser never went offline, so only the channel's return can prompt the refetch.
  line.isUp = true;
  await expect(counter).toHaveText(/^0/);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('the menu answers the keyboard and its overlay, and Log Out asks first', async ({
    page,
    site,
  }) => {
    await signIn(page, await site.confirmedUser());
    const opener = page.getByRole('button', { name: 'Dashboard menu' });
    const menu = page.getByRole('dialog', { name: 'Dashboard' });
    const question = page.getByRole('dialog', { name: 'Log Out' });
    await expect(opener).toBeInViewport();

    await opener.click();
    await expect(tabLink(page, 'Home')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(menu).toBeHidden();
    await expect(opener).toBeFocused();

    await opener.click();
    await expect(menu).toBeVisible();
    await page.touchscreen.tap(4, 4);
    await expect(menu).toBeHidden();

    for (const [tab, key, title] of [
      ['Profile', 'Space', 'Profile Settings'],
      ['Home', 'Enter', 'Quick actions'],
    ]) {
      await opener.click();
      await tabLink(page, tab).press(key);
      await expect(menu).toBeHidden();
      await expect(heading(page, title)).toBeVisible();
      await expect(page).toHaveURL(`/dashboard/${tab.toLowerCase()}`);
    }

    for (const answer of ['Cancel', 'Log Out']) {
      await opener.click();
      await menu.getByRole('button', { name: 'Log Out' }).click();
      await expect(question).toContainText('Are you sure you want to log out?');
      await question.getByRole('button', { name: answer, exact: true }).click();
      await expect(question).toBeHidden();
    }
    await expect(page).toHaveURL('/login');
    await page.goto('/dashboard');
    await expect(page).toHaveURL('/login?from=%2Fdashboard');
  });
});

test('an admin is sent to /admin, and has a profile there', async ({ page }) => {
  await signIn(page, 'admin', '/dashboard');
  await expect(page).toHaveURL('/admin');

  await page.getByRole('navigation', { name: 'Admin' }).getByText('Profile').click();
  await expect(page.getByRole('button', { name: 'Update Profile' })).toBeVisible();
  await expect(heading(page, 'List property')).toBeHidden();
});
