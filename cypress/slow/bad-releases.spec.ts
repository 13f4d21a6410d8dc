import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import {
  expectEstimateFaultContained,
  expectPageFaultContained,
  liveRelease,
  remotePages,
  remotes,
  reportsAbout,
} from '../support/containment';
import { saleListing } from '../support/routes';
import { siteClient } from '../support/site-client';
import { test } from './support/test';
import { releaseThrowingCopy, renderFault } from './support/throwing-release';

for (const app of remotes) {
  test(`a release of ${app} that is missing from the store costs only its own page`, async ({
    page,
    efie,
    dataFolder,
    expectProblem,
  }) => {
    expectProblem(reportsAbout(app));
    const site = siteClient(await efie().ready());
    const folder = join(dataFolder, 'releases', app, (await liveRelease(site, app)).release);
    await rename(folder, `${folder}-away`);

    await page.goto(site.url + remotePages[app].path);
    await expectPageFaultContained(page, app, () => rename(`${folder}-away`, folder));
  });

  test(`a release of ${app} that throws in render costs only its own page or widget`, async ({
    page,
    efie,
    dataFolder,
    expectProblem,
  }) => {
    expectProblem(new RegExp(`^Console error: .*${renderFault}`));
    const site = siteClient(await efie().ready());
    await releaseThrowingCopy(dataFolder, await liveRelease(site, app));
    const mend = () => page.evaluate(() => void Object.assign(self, { mended: true }));

    await page.goto(site.url + remotePages[app].path);
    await expectPageFaultContained(page, app, mend);

    if (app === 'mortgage') {
      const { address, title } = await saleListing(site);
      await page.goto(site.url + address);
      await expectEstimateFaultContained(page, title, mend);
    }
  });
}
