import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { testSite } from '../testing/test-site';

const marketplace = {
  app: 'marketplace',
  routes: [
    {
      path: '/listing',
      title: 'Property',
      module: './page',
      opening: 'top.html',
      data: { function: 'listing_page' },
    },
    { path: '/fixed', title: 'Fixed', module: './page', opening: 'top.html' },
    { path: '/plain', title: 'Plain', module: './page' },
  ],
  modules: { './page': [] },
};
const top = '<h1>{{title}}</h1><img src="{{leadImage}}"><img src="{{files}}a.svg">{{constructor}}';

let site;
beforeEach(async () => {
  site = await testSite();
  await site.release(
    { app: 'shell', release: 'headed', opening: 'header.html' },
    { 'entry.js': 'a', 'header.html': '<b>{{siteName}}</b>' },
  );
  await site.release(marketplace, { 'entry.js': 'b', 'top.html': top });
});
afterEach(() => site.folder.remove());

const answer = (page) => (site.backend.fetch = async () => Response.json(page));

async function openingAt(path) {
  const html = await (await site.get(path)).text();
  expect(html).toContain('id="efie-root"');
  return /id="efie-opening".*?>(.*?)<\/div>/s.exec(html)?.[1].replace(/\n\s*/g, '');
}

test("the shell's opening and the route's are filled in from the page function", async () => {
  answer({ found: true, title: 'A house', leadImage: '/storage/card.webp' });
  expect(await openingAt('/listing')).toBe(
    '<b>Efie</b><h1>A house</h1><img src="/storage/card.webp">' +
      '<img src="/releases/marketplace/1.0.0-a/a.svg">',
  );
});

test('a route without a page function gives its own title, and no picture', async () => {
  expect(await openingAt('/fixed')).toContain('<h1>Fixed</h1><img src="">');
});

test('what a lister wrote stays text', async () => {
  answer({ found: true, title: '<i>{{siteName}} $&', leadImage: 'data:,"><i>' });
  expect(await openingAt('/listing')).toContain(
    '<h1>&lt;i&gt;{{siteName}} $&amp;</h1><img src="data:,&quot;&gt;&lt;i&gt;">',
  );
});

test('there is none for a route without one, a missing listing or a database that is down', async () => {
  expect(await openingAt('/plain')).toBeUndefined();
  expect(await openingAt('/listing')).toBeUndefined();
  answer({ found: false });
  expect(await openingAt('/listing')).toBeUndefined();
});

test('there is none under a shell without one', async () => {
  await site.release({ app: 'shell', release: 'bare' });
  expect(await openingAt('/fixed')).toBeUndefined();
});

test('a page is served without an opening that the store has lost', async () => {
  await rm(join(site.folder.path, 'marketplace/1.0.0-a/top.html'));
  expect(await openingAt('/fixed')).toBeUndefined();
});
