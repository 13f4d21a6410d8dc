import { expect, phone, test } from '../support';
import { expectPageOf, mountOf, saleListing } from '../support/routes';
import { watchScriptsBeforeContent } from '../support/scripts-before-content';

const budgetInBytes = 190_000;
const lateLibraries = { 'supabase-js': 'GoTrueClient', Leaflet: 'leaflet-pane' };

const pages = [
  { name: 'home', app: 'marketplace', address: () => '/', content: /GH₵\s?\d/ },
  { name: 'results', app: 'marketplace', address: () => '/properties', content: /GH₵\s?\d/ },
  {
    name: 'listing',
    app: 'marketplace',
    address: (listing) => listing.address,
    content: /GH₵\s?\d/,
  },
  { name: 'calculator', app: 'mortgage', address: () => '/mortgage', content: /Down payment/i },
];

const isCode = (url: string) => /\.(js|css)(\?|$)/.test(url);
// The server's own script, which is too small to be worth compressing.
const isStartCheck = (url: string) => url.includes('/_site/start-check.js');

test.use(phone);

for (const { name, app, address, content } of pages) {
  test(`the ${name} page shows its content in two round trips, within the budget`, async ({
    page,
    request,
    site,
  }) => {
    const path = address(await saleListing(site));
    const html = await (await request.get(path)).text();
    const named = [...html.matchAll(/(?:src|href)="(\/(?:releases|_site)\/[^"]+)"/g)]
      .map(([, file]) => site.url + file)
      .filter(isCode);

    // Only the HTML and the code that it names arrive. Every other request waits for ever.
    const delivered = [];
    await page.route('**', async (route) => {
      const url = route.request().url();
      if (url !== site.url + path && !named.includes(url)) return;
      delivered.push(route.request());
      await route.continue();
    });
    const scriptsBeforeContent = await watchScriptsBeforeContent(page);

    await page.goto(path, { waitUntil: 'commit' });
    await expectPageOf(page, app);
    await expect(mountOf(page, app).first()).toContainText(content);

    const urls = delivered.map((each) => each.url()).filter(isCode);
    expect(urls.toSorted(), 'each named file is downloaded once').toEqual(named.toSorted());
    for (const url of named.filter((url) => !isStartCheck(url))) {
      expect(url).toMatch(new RegExp(`/releases/(shell|${app})/`));
    }

    const scripts = await scriptsBeforeContent();
    expect(scripts.toSorted(), 'the scripts asked for before the content').toEqual(
      named.filter((url) => !url.endsWith('.css')).toSorted(),
    );

    let bytes = 0;
    for (const url of scripts) {
      const download = delivered.find((each) => each.url() === url);
      const response = await download.response();
      const encoding = await response.headerValue('content-encoding');
      expect(encoding, url).toBe(isStartCheck(url) ? null : 'br');
      bytes += Number(await response.headerValue('content-length'));

      const code = await response.text();
      for (const [library, signature] of Object.entries(lateLibraries)) {
        expect(code.includes(signature), `${url} holds ${library}`).toBe(false);
      }
    }
    console.log(`${name}: ${bytes} of ${budgetInBytes} bytes of brotli JavaScript`);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(budgetInBytes);
  });
}
