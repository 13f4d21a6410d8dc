import { expect, phone, test } from '../support';
import {
  addressOf,
  landingPages,
  openInTwoRoundTrips,
  scriptBudgetInBytes,
} from '../support/first-content';
import { firstViewBudgetInBytes, isPhoto, totalBytes, weighFirstView } from '../support/first-view';
import { filesAwaitedAfter, saveData } from '../support/prefetch';
import { saleListing } from '../support/routes';

const lateLibraries = { 'supabase-js': 'GoTrueClient', Leaflet: 'leaflet-pane' };

// The samples are drawings, which weigh less. A real photo's card copy averages a little under this.
const photoBytes = 30_000;

test.use(phone);

for (const landingPage of landingPages) {
  const { name } = landingPage;
  test(`the ${name} page shows in one round trip and is hydrated in two, within the budget`, async ({
    page,
    site,
  }) => {
    const address = addressOf(landingPage, site.url, (await saleListing(site)).address);
    const { named, downloaded, scripts, scriptBytes, otherRemotesCode } = await openInTwoRoundTrips(
      page,
      address,
      landingPage,
    );

    expect(downloaded.toSorted(), 'each named file is downloaded once').toEqual(named.toSorted());
    expect(otherRemotesCode).toEqual([]);

    for (const { url, encoding, code } of scripts) {
      // The server's own script is too small to be worth compressing.
      if (!url.includes('/_site/')) expect(encoding, url).toBe('br');
      for (const [library, signature] of Object.entries(lateLibraries)) {
        expect(code.includes(signature), `${url} holds ${library}`).toBe(false);
      }
    }
    console.log(`${name}: ${scriptBytes} of ${scriptBudgetInBytes} bytes of brotli JavaScript`);
    expect(scriptBytes).toBeGreaterThan(0);
    expect(scriptBytes).toBeLessThanOrEqual(scriptBudgetInBytes);
  });
}

// Other tests add newer listings, which have no pictures.
const resultsWithPictures = '/properties?location=east-legon&sort=price-desc';

test('a visitor who only reads fetches no other remote’s code', async ({ page }) => {
  const scripts = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  await page.goto(resultsWithPictures);
  await page.waitForLoadState('networkidle');
  expect(scripts.filter((url) => /\/(content|mortgage|account)\//.test(url))).toEqual([]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the whole first view of the results is within its budget', async ({ page, site }) => {
    const { downloads, picturesShown } = await weighFirstView(page, site.url, resultsWithPictures);

    const rest = totalBytes(downloads.filter((each) => !isPhoto(each)));
    console.log(`first view: ${rest} bytes and ${picturesShown} photos`);
    expect(picturesShown).toBeGreaterThan(0);
    expect(rest + picturesShown * photoBytes).toBeLessThanOrEqual(firstViewBudgetInBytes);
  });
});

for (const gesture of ['hover', 'touch', 'focus'] as const) {
  test(`a ${gesture} fetches another remote's page before the move`, async ({ page, site }) => {
    const { needed, prefetched, awaited } = await filesAwaitedAfter(gesture, page, site);
    expect(prefetched).toEqual(expect.arrayContaining(needed));
    expect(awaited).toEqual([]);
  });
}

test('nothing is fetched ahead under Save-Data', async ({ page, site }) => {
  await saveData(page);
  const { needed, awaited } = await filesAwaitedAfter('touch', page, site);
  expect(awaited.toSorted()).toEqual(needed.toSorted());
});
