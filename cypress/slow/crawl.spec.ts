import { expect, test } from '../support';
import { destinations } from '../support/routes';
import { audiences, visitRoutes } from '../support/visit-routes';
import { settle } from './support/settle';

test('no link on the site is dead', async ({ page, request, site, expectProblem }) => {
  expectProblem(/404.*no-such-page/);
  const linkedFrom = new Map<string, string>();

  async function collectLinks() {
    await settle(page);
    const { addresses, lostAnchors } = await page.evaluate(() => {
      const links = [...document.links].filter(({ origin }) => origin === location.origin);
      const anchors = links.filter(({ hash, pathname }) => hash && pathname === location.pathname);
      return {
        addresses: links
          .filter((link) => !anchors.includes(link))
          .map(({ pathname, search }) => pathname + search),
        lostAnchors: anchors
          .map(({ hash }) => hash)
          .filter((hash) => !document.getElementById(hash.slice(1))),
      };
    });
    expect.soft(lostAnchors, `anchors on ${page.url()}`).toEqual([]);
    for (const address of addresses) linkedFrom.set(address, linkedFrom.get(address) ?? page.url());
  }

  for (const audience of audiences) await visitRoutes(page, site, audience, collectLinks);
  await page.goto('/no-such-page');
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
  await collectLinks();

  // The server answers 404 for a path that no remote owns and for a listing that does not exist.
  expect(linkedFrom.size).toBeGreaterThan(20);
  const tabs = (await destinations(site)).filter(({ tabApp }) => tabApp).map(({ path }) => path);
  for (const [address, source] of linkedFrom) {
    const link = `${address}, linked from ${source}`;
    expect.soft((await request.get(address)).status(), link).toBe(200);
    // A frame answers 200 whatever tab the address names.
    const [tab] = /^\/(dashboard|admin)\/[^/?]+(?=\?|$)/.exec(address) ?? [];
    if (tab) expect.soft(tabs, link).toContain(tab);
  }
});
