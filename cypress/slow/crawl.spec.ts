import { expect, signIn, test } from '../support';
import { accountNeeded, destinations, expectPageOf } from '../support/routes';
import { inAppBrowser } from './support/in-app-browser';

const deadEnd = /not found|is unavailable|could not be loaded|something went wrong|failed to/i;
/** What the server sends itself, such as a stored picture or the inbox. */
const servedFile = /^\/_|^[^?]*\.\w+(\?|$)/;
const roles = [undefined, 'seeker', 'landlord', 'admin'] as const;

/** Addresses that differ only in an id, or in the values of their query, are one kind of link. */
function shapeOf(address: string) {
  const { pathname, searchParams } = new URL(address, 'http://localhost');
  return `${pathname.replace(/\/[^/]*\d[^/]*/g, '/:id')}?${[...searchParams.keys()].sort().join()}`;
}

/** Runs in the browser. */
function readPage() {
  const links = [...document.links].filter(
    ({ origin, protocol }) => origin === location.origin && protocol !== 'blob:',
  );
  const anchors = links.filter(({ hash, pathname }) => hash && pathname === location.pathname);
  const notices = document.querySelectorAll<HTMLElement>('main :is(h1, h2, h3, [role=alert])');
  return {
    addresses: links
      .filter((link) => !anchors.includes(link))
      .map(({ pathname, search }) => pathname + search),
    lostAnchors: anchors
      .map(({ hash }) => hash)
      .filter((hash) => !document.getElementById(hash.slice(1))),
    notices: [...notices].map(({ innerText }) => innerText),
  };
}

// Tall, so that a page is seen in a few screenfuls.
test.use({ viewport: { width: 1280, height: 2000 } });

for (const role of roles) {
  test(`no link is dead for the ${role ?? 'visitor'}`, async ({ page, request, site }) => {
    if (role) await signIn(page, role, '/');
    else await page.goto('/');
    await expectPageOf(page, 'marketplace');
    const open = inAppBrowser(page);

    // A Map's loop also reaches what is added on the way.
    const links = new Map<string, { address: string; source: string }>();
    function note(address: string, source: string) {
      if (!links.has(shapeOf(address))) links.set(shapeOf(address), { address, source });
    }
    async function visit(address: string) {
      await open(address);
      const { addresses, lostAnchors, notices } = await page.evaluate(readPage);
      for (const each of addresses) note(each, address);
      expect.soft(lostAnchors, `anchors on ${address}`).toEqual([]);
      return notices.filter((text) => deadEnd.test(text));
    }

    expect(await visit('/no-such-page')).toEqual(['Page Not Found']);
    // Some pages are reached only from a mail or a form, and their links count too.
    for (const destination of await destinations(site)) {
      if (accountNeeded(destination) === role) note(destination.address, 'the registry');
    }
    const seeded = links.size;

    for (const { address, source } of links.values()) {
      const link = `${address}, linked from ${source}`;
      if (!servedFile.test(address)) expect.soft(await visit(address), link).toEqual([]);
      else expect.soft((await request.get(address)).status(), link).toBe(200);
    }
    expect(links.size).toBeGreaterThan(seeded);
  });
}
