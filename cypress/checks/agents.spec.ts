import { randomUUID } from 'node:crypto';
import { expect, signIn, test } from '../support';
import { twoColours } from '../support/sample-pictures';

test('Load More appends, the address keeps it, and listings link back to their agent', async ({
  page,
}) => {
  const cards = page.getByRole('article');
  await page.goto('/agents?location=Accra&sort=name');
  await expect(cards).toHaveCount(6);
  await page.getByRole('button', { name: 'Load More' }).click();
  await expect(page.getByRole('link', { name: 'Selorm Agbeko' })).toBeFocused();
  await expect(page.getByRole('button', { name: 'Load More' })).toHaveCount(0);
  await page.reload();
  await expect(cards).toHaveCount(7);

  await page.getByRole('link', { name: 'Kwame Boateng' }).click();
  const listings = page.getByRole('link', { name: /^View \d+ listings$/ });
  const count = /\d+/.exec(await listings.innerText())?.[0];
  await listings.click();
  await expect(page.getByRole('main').getByRole('status').first()).toContainText(
    `${count} properties`,
  );
  await expect(page.getByRole('main')).toContainText('Listed by Kwame Boateng');
  await cards.first().getByRole('heading').getByRole('link').click();
  await page.getByRole('link', { name: 'Kwame Boateng' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kwame Boateng');
});

test('a lister publishes a profile with a photo, and replaces the photo', async ({
  page,
  site,
}) => {
  const name = `<b>Agent</b> ${randomUUID().slice(0, 8)}`;
  const lister = await site.confirmedUser({ full_name: name, role: 'landlord' });
  const fee = page.getByLabel('Consultation fee');
  const choosePhoto = async (buffer: Buffer) =>
    page.getByLabel('Agent photo').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  const storedPhotos = async () =>
    (await lister.client.storage.from('agent-photos').list(lister.id)).data?.map(
      (file) => file.name,
    );

  await signIn(page, lister, '/dashboard/agent-profile');
  await page.getByLabel('Licence number').fill('REAC-77');
  await fee.fill('a lot');
  await page.reload();
  await page.getByRole('button', { name: 'Publish profile' }).click();
  await expect(fee).toBeFocused();
  await expect(fee).toHaveAccessibleDescription(/Enter an amount in cedis/);
  await fee.fill('75.50');
  await choosePhoto(await twoColours(400, 300).png().toBuffer());
  await expect(page.getByRole('button', { name: 'Remove photo' })).toBeEnabled();
  await page.getByRole('button', { name: 'Publish profile' }).click();
  await expect(page.getByText('Your agent profile is saved.')).toBeVisible();
  await expect(page.getByText('Your licence is waiting for an admin')).toBeVisible();

  const first = await storedPhotos();
  await choosePhoto(await twoColours(300, 400).png().toBuffer());
  const discard = page.getByRole('button', { name: 'Discard changes' });
  await expect(discard).toBeEnabled();
  await page.getByRole('button', { name: 'Save profile' }).click();
  await expect(discard).toHaveCount(0);
  await expect.poll(storedPhotos).toHaveLength(1);
  expect(await storedPhotos()).not.toEqual(first);

  await page.getByRole('link', { name: 'View your page' }).click();
  const main = page.getByRole('main');
  await expect(main.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(main).toContainText(/New agent.*GH₵75\.50.*REAC-77 \(not verified\)/);
  await expect(main.locator('img')).toHaveJSProperty('naturalWidth', 300);
});

test('a verified agent is warned before a new licence costs them the badge', async ({ page }) => {
  const warning = page.getByText('Saving will remove your verified badge');
  await signIn(page, 'landlord', '/dashboard/agent-profile');
  await page.getByLabel('Licence number').fill('Another');
  await expect(warning).toBeVisible();
  await page.getByRole('button', { name: 'Discard changes' }).click();
  await expect(page.getByLabel('Licence number')).toHaveValue('SAMPLE-1001');
  await expect(warning).toHaveCount(0);
});
