import { releaseUrl } from '@efie/contract/core';
import { expect, test } from '../support';
import { breakFiles, tamperingTookEffect } from '../support/break-files';
import {
  expectEstimateFaultContained,
  expectPageFaultContained,
  liveRelease,
  remotePages,
  remotes,
  reportsAbout,
} from '../support/containment';
import { failureNotices, saleListing } from '../support/routes';

const parts = {
  entry: ({ entry }) => entry[0],
  chunk: ({ modules }, module) => modules[module].findLast((file) => file.endsWith('.js')),
  stylesheet: ({ modules }, module) => modules[module].find((file) => file.endsWith('.css')),
};

for (const [part, fileOf] of Object.entries(parts)) {
  for (const app of remotes) {
    test(`a tampered ${part} of ${app} is refused, and costs only its own page`, async ({
      page,
      site,
      expectProblem,
    }) => {
      expectProblem(reportsAbout(app));
      const { path } = remotePages[app];
      const release = await liveRelease(site, app);
      const { module } = release.routes.find((route) => route.path === path);
      const mend = await breakFiles(page, 'tampered', [
        releaseUrl(release, fileOf(release, module)),
      ]);

      await page.goto(path);
      await expectPageFaultContained(page, app, mend);
      expect(await tamperingTookEffect(page)).toBe(false);
    });
  }

  test(`a tampered ${part} of the estimate is refused, and the listing stays`, async ({
    page,
    site,
    expectProblem,
  }) => {
    expectProblem(reportsAbout('mortgage'));
    const { address, title } = await saleListing(site);
    const release = await liveRelease(site, 'mortgage');
    const { module } = release.widgets.find(({ slot }) => slot === 'listing.finance@1');
    const mend = await breakFiles(page, 'tampered', [releaseUrl(release, fileOf(release, module))]);

    await page.goto(address);
    await expectEstimateFaultContained(page, title, mend);
    expect(await tamperingTookEffect(page)).toBe(false);
  });
}

for (const [part, extension] of Object.entries({ script: '.js', stylesheet: '.css' })) {
  test(`a tampered Leaflet ${part} is refused, and costs only the map`, async ({
    page,
    request,
    site,
    expectProblem,
  }) => {
    expectProblem(reportsAbout('marketplace'));
    const { address, title } = await saleListing(site);
    const release = await liveRelease(site, 'marketplace');
    const leaflet = [];
    for (const file of Object.keys(release.files).filter((file) => file.endsWith(extension))) {
      const url = releaseUrl(release, file);
      if ((await (await request.get(url)).text()).includes('leaflet-tile-loaded'))
        leaflet.push(url);
    }
    expect(leaflet).toHaveLength(1);
    const mend = await breakFiles(page, 'tampered', leaflet);

    await page.goto(address);
    await page.getByRole('heading', { name: 'Location' }).scrollIntoViewIfNeeded();
    const notice = page.getByRole('alert').filter({ hasText: /map/i });
    await expect(notice).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

    mend();
    await notice.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('.leaflet-marker-icon')).toBeVisible();
    await expect(page.locator('.leaflet-map-pane')).toHaveCSS('position', 'absolute');
    await expect(failureNotices(page)).toHaveCount(0);
    expect(await tamperingTookEffect(page)).toBe(false);
  });
}
