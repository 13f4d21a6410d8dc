import { inspect } from 'node:util';
import { firefoxDriver, launchFirefox, watchFirefoxProblems } from '../drivers/firefox';
import { journeys } from '../journeys';
import { expect, phone, test, uniqueEmail } from '../support';

// In one worker, so that Firefox is installed and started once.
test.describe.configure({ mode: 'default' });

let firefox;
test.beforeAll(async () => {
  firefox = await launchFirefox();
});
test.afterAll(() => firefox?.close());

for (const { name, steps } of journeys) {
  test(`in Firefox, ${name}`, async ({ site }, testInfo) => {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport(phone.viewport);
    const problems = await watchFirefoxProblems(page);
    const perform = await firefoxDriver(page, site);
    try {
      for (const step of steps({ email: uniqueEmail(), screen: 'phone' }))
        await test.step(inspect(step, { breakLength: Infinity }), () => perform(step));
    } catch (error) {
      await page.screenshot({ path: testInfo.outputPath('failed.png') });
      throw error;
    } finally {
      expect.soft(problems, 'problems in the browser').toEqual([]);
      await context.close();
    }
  });
}
