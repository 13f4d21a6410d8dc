import type { Page } from '@playwright/test';
import { expect, phone, signIn, test } from '../support';
import { saleListing } from '../support/routes';
import { logIn } from '../support/sign-in';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('button', { name, exact: true });

test.describe('on a phone', () => {
  test.use(phone);

  test('a visitor reserves from the tour through login, and double taps pay once', async ({
    page,
    site,
  }) => {
    const [{ id, title }, user] = await Promise.all([saleListing(site), site.confirmedUser()]);
    await page.goto(`/tour/${id}`);
    await button(page, 'Buy').click();
    const price = await page.getByRole('dialog').getByRole('definition').innerText();
    await button(page, 'Pay a reservation').click();

    await logIn(page, user);

    await page.getByRole('radio', { name: 'Card Payment' }).check();
    await expect(page).toHaveURL(`/tour/${id}`);
    await button(page, 'Continue').dblclick();
    await expect(button(page, 'Back')).toBeEnabled();
    await button(page, /^Pay GH₵/).dblclick();

    await expect(page.getByRole('heading', { name: 'Simulated payment complete' })).toBeVisible();
    await expect(page.getByText(`Reservation of ${title}`)).toBeVisible();
    const { data } = await user.client.from('payments').select('method');
    expect(data).toEqual([{ method: 'card' }]);

    await page.emulateMedia({ media: 'print' });
    await expect(page.getByText(/not proof of payment/)).toBeVisible();
    await expect(button(page, 'Print')).toBeHidden();
    await page.emulateMedia({ media: 'screen' });

    await page.getByRole('link', { name: 'Continue to the mortgage calculator' }).click();
    await expect(page).toHaveURL(`/mortgage?amount=${price.replace(/[^\d.]/g, '')}`);
  });
});

test('a transfer from the listing page takes two seconds, and its receipt reopens', async ({
  page,
  site,
}) => {
  const [{ address }, user] = await Promise.all([saleListing(site), site.confirmedUser()]);
  await page.clock.install();
  await signIn(page, user, address);
  await button(page, 'Buy').click();
  await button(page, 'Pay a reservation').click();
  await page.getByRole('radio', { name: 'Bank Transfer' }).check();
  await button(page, 'Continue').click();

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const answer = page.waitForResponse(/make_payment/);
  await button(page, /^Pay GH₵/).click();
  await answer;
  await page.clock.runFor(1999);
  await expect(page.getByText('Processing your simulated payment…')).toBeVisible();
  await page.clock.runFor(1);
  await expect(page).toHaveURL(/\/payments\/SIM-\d+$/);
  await expect(page.getByText(/^Simulated payment of GH₵[\d,.]+ complete$/)).toBeVisible();
  await page.clock.resume();
  const receipt = new URL(page.url()).pathname;

  await page.getByRole('link', { name: 'All payments' }).click();
  await page.getByRole('link', { name: /^View receipt SIM/ }).click();
  await expect(page).toHaveURL(receipt);
  await expect(page.getByRole('definition').filter({ hasText: 'Bank Transfer' })).toBeVisible();

  await page.goto(address);
  await button(page, 'Buy').click();
  await expect(page.getByRole('link', { name: 'View receipt' })).toHaveAttribute('href', receipt);
});
