import { test } from '../support';
import { breakFiles } from '../support/break-files';
import {
  expectEstimateFaultContained,
  expectPageFaultContained,
  remotePages,
  remotes,
  reportsAbout,
} from '../support/containment';
import { saleListing } from '../support/routes';

for (const app of remotes) {
  test(`with ${app} broken its page says so, and the header and the other remotes work`, async ({
    page,
    expectProblem,
  }) => {
    expectProblem(reportsAbout(app));
    const mend = await breakFiles(page, 'missing', [`/releases/${app}/`]);

    await page.goto(remotePages[app].path);
    await expectPageFaultContained(page, app, mend);
  });
}

test('with mortgage broken a listing loses only its estimate and Buy', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(reportsAbout('mortgage'));
  const { address, title } = await saleListing(site);
  const mend = await breakFiles(page, 'missing', ['/releases/mortgage/']);

  await page.goto(address);
  await expectEstimateFaultContained(page, title, mend);
});
