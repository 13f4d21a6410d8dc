import { test, type Page } from '@playwright/test';
import { accountNeeded, destinations, expectDestination, type Destination } from './routes';
import { signIn } from './sign-in';
import type { Site } from './site-client';

const accountsOf = {
  visitors: [undefined],
  members: ['seeker', 'landlord'],
  admins: ['admin'],
} as const;

type Audience = keyof typeof accountsOf;

/** Between them they reach each route once, so a suite can run a test for each, side by side. */
export const audiences = Object.keys(accountsOf) as Audience[];

const millisecondsPerRoute = 20_000;

/** The reset page turns away anyone without a token, and takes the token out of the address. */
async function entranceTo(site: Site, { address }: Destination) {
  if (address !== '/reset-password') return address;
  const { data } = await (await site.confirmedUser()).client.auth.getSession();
  return `${address}?access_token=${data.session?.access_token}`;
}

/** Opens an audience's live routes and tabs, as someone who may enter, and runs the check there. */
export async function visitRoutes(
  page: Page,
  site: Site,
  audience: Audience,
  check: (destination: Destination) => Promise<void>,
) {
  const all = await destinations(site);

  for (const account of accountsOf[audience]) {
    const theirs = all.filter((destination) => accountNeeded(destination) === account);
    test.setTimeout(test.info().timeout + theirs.length * millisecondsPerRoute);
    if (account && theirs.length > 0) {
      if (page.url() !== 'about:blank') await page.evaluate(() => localStorage.clear());
      await signIn(page, account);
    }
    for (const destination of theirs) {
      await test.step(destination.path, async () => {
        await page.goto(await entranceTo(site, destination));
        await expectDestination(page, destination);
        await check(destination);
      });
    }
  }
}
