import { expect, test } from '../support';
import { breakFiles } from '../support/break-files';
import {
  expectEstimateFaultContained,
  expectPageFaultContained,
  remotePages,
  remotes,
} from '../support/containment';
import { failureNotices, saleListing } from '../support/routes';

for (const app of remotes) {
  test(`${app} hanging costs only its own page, which says so after five seconds`, async ({
    page,
  }) => {
    const mend = await breakFiles(page, 'hung', [`/releases/${app}/`]);
    await page.clock.install({ time: '2030-01-01' });
    await page.clock.pauseAt('2030-01-02');

    await page.goto(remotePages[app].path, { waitUntil: 'commit' });
    await page.locator(`script[src^="/releases/${app}/"]`).first().waitFor({ state: 'attached' });
    await page.clock.runFor(4999);
    await expect(page.getByRole('status').filter({ hasText: 'Loading the page' })).toBeVisible();
    await expect(failureNotices(page)).toHaveCount(0);
    await page.clock.runFor(1);
    await expect(failureNotices(page)).toHaveCount(1);

    await page.clock.resume();
    await expectPageFaultContained(page, app, mend);
  });
}

test('mortgage hanging costs a listing only its estimate and Buy', async ({ page, site }) => {
  const { address, title } = await saleListing(site);
  const mend = await breakFiles(page, 'hung', ['/releases/mortgage/']);

  await page.goto(address, { waitUntil: 'commit' });
  await expectEstimateFaultContained(page, title, mend);
});
