import { expect, signIn, test } from '../support';

test('an article opens from the blog, and has its title in the HTML', async ({ page, request }) => {
  await page.goto('/blog');
  await page.getByRole('link', { name: 'First-Time Homebuyer Guide' }).click();
  await page.getByRole('link', { name: 'why a longer loan hardly helps' }).click();
  await expect(page.getByRole('cell', { name: 'GH₵7,717' })).toBeVisible();

  await page.setViewportSize({ width: 320, height: 640 });
  const lines = await page.getByRole('cell', { name: 'GH₵1,756,000' }).evaluate((cell) => {
    const text = new Range();
    text.selectNodeContents(cell);
    return text.getClientRects().length;
  });
  expect(lines, 'lines that a figure takes on a phone').toBe(1);

  const article = await request.get('/blog/how-to-improve-credit-score');
  expect(await article.text()).toContain('<title>How to Improve Your Credit Score');
  expect((await request.get('/blog/no-such-article')).status()).toBe(404);
});

test('the Cookie Policy names every cookie and key that a login leaves', async ({ page }) => {
  await signIn(page, 'seeker');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Cookie Policy' }).click();
  const keys = await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }));
  const cookies = (await page.context().cookies()).map(({ name }) => name);

  expect(cookies.sort()).toEqual(['efie-browser', 'efie-pictures']);
  for (const name of [...cookies, ...keys])
    await expect(page.getByRole('main')).toContainText(name);

  await page.getByRole('main').getByRole('link', { name: 'Privacy Policy' }).click();
  await expect(page.getByText('Efie, of Accra, Ghana, runs this site')).toBeVisible();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Terms and Conditions' }).click();
  await expect(page.getByText('You must be 18 or older.')).toBeVisible();
});
