import type { Locator, Page } from '@playwright/test';
import { expect, signIn, test } from '../support';
import { twoColours } from '../support/sample-pictures';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const field = (page: Page, label: string) =>
  page.getByRole('main').getByLabel(new RegExp(`^${label}( \\(optional\\))?$`));
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const storedWidth = (picture: Locator) =>
  picture.evaluate((image: HTMLImageElement) => image.naturalWidth);

async function publish(page: Page, title: string) {
  await field(page, 'Type').selectOption('House');
  await press(page, 'Continue');
  await field(page, 'Neighbourhood or town').fill('kanv');
  await page.getByRole('option', { name: 'Kanvili, Tamale' }).click();
  await press(page, 'Continue');
  await field(page, 'Price').fill('1,500');
  await press(page, 'Continue');

  const photo = async (width: number) => ({
    name: `${width}.jpg`,
    mimeType: 'image/jpeg',
    buffer: await twoColours(width, 300).jpeg().toBuffer(),
  });
  await field(page, 'Add photos').setInputFiles([await photo(400), await photo(500)]);
  const photos = page.getByRole('list', { name: 'Photos' }).getByRole('listitem');
  await expect(photos).toHaveCount(2);
  await photos.last().dragTo(photos.first());
  await expect.poll(() => storedWidth(photos.first().locator('img'))).toBe(500);
  await press(page, 'Continue');

  await field(page, 'Title').fill(title);
  await press(page, 'Continue');
  await press(page, 'Publish');
  await expect(heading(page)).toHaveText(title);
}

async function book(page: Page) {
  await page.getByRole('link', { name: 'Book a viewing' }).first().click();
  await field(page, 'Phone').fill('024 412 3456');
  // Not the first free day, which may be today, and over before the test is.
  const days = page.getByRole('button', { name: /^(Mon|Tue|Wed|Thu|Fri|Sat) / });
  await days.nth(2).click();
  await page.getByRole('radio', { name: '10:00 am', exact: true }).check();
  await press(page, 'Confirm Appointment');
  await expect(heading(page)).toHaveText('Appointment requested');
}

test('a listing is published, found, booked, confirmed, reported and hidden', async ({
  page: office,
  otherPage: visitor,
  site,
  expectProblem,
}) => {
  const [landlord, seeker] = await Promise.all([
    site.confirmedUser({ role: 'landlord' }),
    site.confirmedUser(),
  ]);
  const word = `Baobab${landlord.id.replace(/[^a-f]/g, '')}`;
  const title = `Sample ${word} House`;
  const result = visitor.getByRole('article').filter({ hasText: title });
  const booking = visitor.getByRole('article', { name: `Viewing of ${title}` });

  await test.step('the landlord publishes, with the second photo as the cover', async () => {
    await signIn(office, landlord, '/properties/add');
    await publish(office, title);
  });
  const address = office.url();
  const cover = await office.getByRole('main').locator('img').first().getAttribute('src');
  const coverStatus = async ({ request }: Page) => (await request.get(site.url + cover)).status();

  await test.step('the visitor finds and books it', async () => {
    await signIn(visitor, seeker, '/');
    await visitor.getByRole('combobox', { name: 'Search properties' }).fill(word);
    await press(visitor, 'Search');
    await expect(result).toContainText('GH₵1,500');
    await expect.poll(() => storedWidth(result.locator('img').first())).toBe(500);
    await result.getByRole('link', { name: title }).click();
    await book(visitor);
    await visitor.goto('/dashboard/bookings');
    await expect(booking.getByText('Pending', { exact: true })).toBeVisible();
  });

  await test.step('the landlord confirms, and the open page of the visitor shows it', async () => {
    await office.goto('/dashboard/viewings');
    await press(office, 'Confirm');
    await press(office, 'Yes, confirm');
    await expect(booking.getByText('Confirmed', { exact: true })).toBeVisible();
  });

  await test.step('the visitor reports it', async () => {
    await booking.getByRole('link', { name: title }).click();
    await press(visitor, 'Report this listing');
    await visitor.getByRole('radio', { name: 'It looks like a scam' }).check();
    await press(visitor, 'Send report');
    await expect(visitor.getByRole('dialog')).toBeHidden();
    await visitor.goBack();
  });

  await test.step('an admin hides it, which cancels the viewing', async () => {
    await press(office, 'Logout');
    await expect(office).toHaveURL(/\/login/);
    expect((await office.context().cookies()).map(({ name }) => name)).not.toContain(
      'efie-pictures',
    );
    await signIn(office, 'admin', '/admin/reports');
    await press(office, `Hide: ${title}`);
    await office.getByLabel('Reason').fill('Asks for a fee first');
    await press(office, 'Hide');
    await expect(booking.getByText('Cancelled', { exact: true })).toBeVisible();

    expect([await coverStatus(visitor), await coverStatus(office)]).toEqual([404, 200]);

    await visitor.goto(`/properties?search=${word}`);
    await expect(visitor.getByRole('heading', { name: /^No properties/ })).toBeVisible();
    expectProblem(/status of 404.*\/properties\/\d+/);
    await visitor.goto(address);
    await expect(heading(visitor)).toHaveText('Property not found');
    await expect
      .poll(async () => JSON.stringify(await site.mailsTo(landlord.email)))
      .toContain('Asks for a fee first');
  });
});
