import { expect, phone, signIn, test } from '../support';
import { twoColours } from '../support/sample-pictures';

test.use(phone);

const advert =
  '2bdrm s/c @ Oyarifa 🔥 Ghc2,500/mth 1yr adv, viewing 100, 10% comm. Call 0244123456';
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test.beforeEach(async ({ page, site }) => {
  const lister = await site.confirmedUser({ full_name: 'Sample Lister', role: 'landlord' });
  await signIn(page, lister, '/properties/add');
});

test('a pasted advert is published in two presses', async ({ page }) => {
  await page.getByLabel('Paste an advert').fill(advert);
  const read = page.getByRole('list', { name: 'What was read' });
  await expect(read).toContainText(/Oyarifa.*2,500 a month.*Cash to move in.*33,100/s);
  await press(page, 'Go to preview');
  await press(page, 'Publish');
  await expect(page).toHaveURL(/properties\/\d+$/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^2-bedroom .* in Oyarifa$/);
});

test('a message with several adverts makes several drafts', async ({ page }) => {
  await page
    .getByLabel('Paste an advert')
    .fill('FOR RENT\n1. 2 bedroom at Madina 1500/month\n2. 3 bedroom at Haatso $300 monthly');
  await press(page, 'Make 2 drafts');
  await expect(page).toHaveURL(/dashboard\/properties/);
  await expect(page.getByRole('main')).toContainText(/Haatso.*Madina/s);
});

test.describe('the installed site', () => {
  test.use({ serviceWorkers: 'allow' });

  test('takes a shared message with its photo', async ({ page, request }) => {
    const manifest = await page.locator('link[rel=manifest]').getAttribute('href');
    const { share_target: target } = await (await request.get(manifest)).json();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const bytes = [...(await twoColours(400, 300).jpeg().toBuffer())];

    // As the phone sends it.
    await page.evaluate(
      ({ target: { params, ...rest }, advert, bytes }) => {
        const make = (tag, values) => Object.assign(document.createElement(tag), values);
        const photos = new DataTransfer();
        photos.items.add(new File([new Uint8Array(bytes)], 'front.jpg', { type: 'image/jpeg' }));
        const form = make('form', rest);
        form.append(
          make('input', { name: params.text, value: advert }),
          make('input', { type: 'file', name: params.files[0].name, files: photos.files }),
        );
        document.body.appendChild(form).submit();
      },
      { target, advert, bytes },
    );
    await expect(page.getByText('Read 1 advert')).toContainText('1 shared photo will be added');
    await press(page, 'Go to preview');
    await expect(
      page.getByRole('main').locator('img[src*="listing-photos"]').first(),
    ).toBeVisible();
  });
});
