import AxeBuilder from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import { expect, phone, routeOnce, signIn, test } from '../support';
import { twoColours } from '../support/sample-pictures';

test.use(phone);
// Without motion, contrast is never measured in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const lister = { full_name: 'Sample Agency', role: 'landlord' };
const button = (page, name) => page.getByRole('button', { name });

async function preview(page, content, name = 'stock.csv') {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.getByLabel('Choose a spreadsheet').setInputFiles(file);
  await button(page, 'Preview').click();
}

async function download(page, name) {
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await saved.path());
}

test('an agency imports its portfolio, is asked what is unclear, and exports it again', async ({
  page,
  site,
}) => {
  const user = await site.confirmedUser(lister);
  await signIn(page, user, '/properties/import');
  await page
    .getByLabel('Choose a spreadsheet')
    .setInputFiles({ name: 'a.pdf', mimeType: 'text/csv', buffer: Buffer.from('%PDF') });
  await expect(page.getByRole('alert').filter({ hasText: 'a.pdf' })).toContainText(
    'not a spreadsheet',
  );

  const stock =
    'Our stock\nRef;Area;Beds;Asking;Commission\nA1;OSU;3bdrm;$160k;5\nA2;Adentta;2;¢850k\nA3;Osu;3;it\x92s big';
  await preview(page, Buffer.from(stock, 'latin1'));
  await button(page, 'Back to the columns').click();
  await page.getByRole('combobox', { name: 'Asking' }).selectOption('Price');
  await button(page, 'Preview').click();
  await page.getByRole('combobox', { name: 'Deal' }).selectOption('For Sale');
  await page.getByLabel('Cedis for 1 USD').fill('12.5');
  await page.getByLabel('What is a commission').selectOption('A percentage');
  await page.getByLabel('Adentta (1 row)').selectOption('Adentan, Accra');
  const rows = page.getByRole('list', { name: 'Rows' }).getByRole('listitem');
  await expect(rows).toHaveText([
    /Row 3 New3 bedroom home for sale in OsuA1 · GH₵2,000,000.*Commission GH₵100,000 \(5%\)/,
    /Row 4 New.*Adentta \(Adentan, Accra\)/,
    /Row 5 Refused.*Error in Asking: “it’s big”/,
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const own = () => user.client.from('properties').select('status').eq('owner_id', user.id);
  expect((await own()).data).toEqual([]);

  await button(page, 'Import 2 listings').click();
  await expect(page.getByText('3 rows: 2 added, 1 refused')).toBeVisible();
  expect((await own()).data).toEqual([{ status: 'Draft' }, { status: 'Draft' }]);
  expect(String(await download(page, 'Download refused rows'))).toMatch(/Row 5\. Asking.*"A3"/);

  await button(page, 'Import another file').click();
  await preview(page, Buffer.from(stock, 'latin1'));
  await expect(page.getByRole('radio', { name: 'Already here (2)' })).toBeAttached();

  await page.reload();
  await preview(page, await download(page, 'Export as Excel'), 'listings.xlsx');
  await expect(page.getByRole('radio', { name: 'Already here (2)' })).toBeAttached();
  await expect(page.getByText('There is nothing to import.')).toBeVisible();
});

test('an import whose answer is lost goes on, and adds nothing twice', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(/ERR_FAILED/);
  const user = await site.confirmedUser(lister);
  await signIn(page, user, '/properties/import');
  const rows = Array.from({ length: 102 }, (_none, index) => `House for sale,${100 + index}k`);
  await preview(page, ['Title,Price', ...rows].join('\n'));
  await routeOnce(page, '**/rpc/import_listings', (route) =>
    route.fetch().then(() => route.abort()),
  );

  await button(page, 'Import 102 listings').click();
  await expect(page.getByText('The server could not be reached.')).toBeVisible();
  await button(page, 'Continue').click();
  await expect(page.getByText('102 rows: 102 added')).toBeVisible();
  const { data } = await user.client.from('properties').select('id').eq('owner_id', user.id);
  expect(data).toHaveLength(102);
});

test('photos are added listing by listing, or by the reference in their names', async ({
  page,
  site,
}) => {
  const user = await site.confirmedUser(lister);
  const listings = ['A1', 'A2'].map((reference) => ({ reference, title: `House ${reference}` }));
  await user.client.from('properties').insert(listings).throwOnError();
  const buffer = await twoColours(80, 60).jpeg().toBuffer();
  const photo = (name) => ({ name, mimeType: 'image/jpeg', buffer });
  await signIn(page, user, '/properties/import/photos');

  const first = page.getByRole('region', { name: 'House A1' });
  await first.locator('input[type=file]').setInputFiles(photo('IMG_1.jpg'));
  await expect(page.getByText('1 listing has no photo yet.')).toBeVisible();
  await button(page, 'Next listing').click();
  await expect(page.getByRole('heading', { name: 'House A2' })).toBeVisible();

  await page
    .getByLabel('Choose photos named by reference')
    .setInputFiles(['a1.jpg', 'a2-1.jpg', 'B7.jpg'].map(photo));
  await expect(page.getByText('B7.jpg')).toBeVisible();
  await button(page, 'Add 1 photo to 1 listing').click();
  await button(page, 'Finish').click();
  await expect(page.getByRole('heading', { name: 'No listing needs photos' })).toBeVisible();
});
