import { expect, test } from '../support';
import { expectDestination, failureNotices, mountOf } from '../support/routes';
import { audiences, visitRoutes } from '../support/visit-routes';
import { expectUsableAtEachWidth } from './support/expect-usable';

// Without motion, contrast is never measured in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const audience of audiences) {
  test(`every route for ${audience} survives a reload and is usable at each width`, async ({
    page,
    site,
  }) => {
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
      await expectUsableAtEachWidth(page);
    });
  });
}
