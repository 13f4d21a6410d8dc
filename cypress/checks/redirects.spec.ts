import { expect, test } from '../support';

test('every redirect leads to its page', async ({ page, site }) => {
  const redirects = (await site.registry()).remotes.flatMap((remote) => remote.redirects);
  expect(redirects).not.toHaveLength(0);

  for (const { from, to } of redirects) {
    const response = await page.goto(from);
    expect(response.status()).toBe(200);
    await expect(page).toHaveURL(to);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
});
