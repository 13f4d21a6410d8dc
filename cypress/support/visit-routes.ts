import { test, type Page } from '@playwright/test';
import { accountNeeded, destinations, expectDestination, type Destination } from './routes';
import type { SampleAccount } from './sample-accounts';
import { signIn } from './sign-in';
import type { Site } from './site-client';

const visitors: (SampleAccount | undefined)[] = [undefined, 'seeker', 'landlord', 'admin'];

const millisecondsPerRoute = 15_000;

/** Opens every live route and tab as someone who may enter it, and runs the check there. */
export async function visitEveryRoute(
  page: Page,
  site: Site,
  check: (destination: Destination) => Promise<void>,
) {
  const all = await destinations(site);
  test.setTimeout(test.info().timeout + all.length * millisecondsPerRoute);

  for (const visitor of visitors) {
    const theirs = all.filter((destination) => accountNeeded(destination) === visitor);
    if (visitor && theirs.length > 0) {
      await page.evaluate(() => localStorage.clear());
      await signIn(page, visitor);
    }
    for (const destination of theirs) {
      await test.step(destination.path, async () => {
        await page.goto(destination.address);
        await expectDestination(page, destination);
        await check(destination);
      });
    }
  }
}
