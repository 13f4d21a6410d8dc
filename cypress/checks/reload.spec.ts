import { expect, test } from '../support';
import { expectDestination, failureNotices, mountOf } from '../support/routes';
import { audiences, visitRoutes } from '../support/visit-routes';

for (const audience of audiences) {
  test(`every route for ${audience} survives a reload`, async ({ page, site }) => {
    const heading = page.getByRole('heading', { level: 1 });

    await visitRoutes(page, site, audience, async (destination) => {
      const { app, release, address } = destination;
      const before = await heading.textContent();
      const response = await page.reload();

      expect(response.status()).toBe(200);
      await expectDestination(page, destination);
      await expect(page).toHaveURL(address);
      await expect(heading).toHaveText(before);
      await expect(mountOf(page, app).first()).toHaveAttribute('data-release', release);
      await expect(failureNotices(page)).toHaveCount(0);
    });
  });
}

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
