import { bootOf, testSite } from '../testing/test-site';

const listingRoute = {
  path: '/properties/:id',
  title: 'Property',
  module: './listing',
  data: { function: 'listing_page', arguments: { listing_id: 'path.id', filters: 'query' } },
};
const marketplace = {
  app: 'marketplace',
  routes: [listingRoute, { path: '/properties/add', title: 'Add', module: './add' }],
  redirects: [{ from: '/home', to: '/' }],
  modules: { './listing': ['listing.js', 'styles.css'], './add': ['add.js'] },
};
const files = { 'entry.js': 'a', 'listing.js': 'b', 'styles.css': 'c', 'add.js': 'd' };

let site, descriptor;
beforeEach(async () => {
  site = await testSite();
  descriptor = await site.release(marketplace, files);
});
afterEach(() => site.folder.remove());

const answer = (page) => (site.backend.fetch = async () => Response.json(page));

test("a page preloads its own route's files under their hashes, and no other's", async () => {
  const html = await (await site.get('/properties/7')).text();
  const preloads = [
    ...html.matchAll(
      /rel="preload" as="\w+" href="\/releases\/marketplace.*?([\w.]+)" integrity="(.*?)"/g,
    ),
  ];

  expect(preloads.map(([, file, hash]) => [file, hash])).toEqual(
    ['styles.css', 'entry.js', 'listing.js'].map((file) => [file, descriptor.files[file]]),
  );
});

test('a fixed path wins over a pattern', async () => {
  expect(await (await site.get('/properties/add')).text()).toContain('<title>Add | Efie</title>');
});

test('the page function is called as a visitor, and its answer is in the page', async () => {
  let call;
  site.backend.fetch = async (request) => {
    call = request;
    return Response.json({
      found: true,
      title: 'A house',
      image: '/storage/v1/object/public/photos/a.webp',
      data: { id: 7 },
    });
  };
  const html = await (
    await site.get('/properties/7?sort=newest', { authorization: 'Bearer user' })
  ).text();

  expect(Object.fromEntries(new URL(call.url).searchParams)).toEqual({
    listing_id: '7',
    filters: '{"sort":"newest"}',
  });
  expect([...call.headers]).toEqual([['apikey', 'sb_publishable_test']]);
  expect(bootOf(html).firstData).toMatchObject({ app: 'marketplace', result: { data: { id: 7 } } });
  expect([...html.matchAll(/"og:image(\S*)" content="(.*?)"/g)].map((tag) => tag.slice(1))).toEqual(
    [
      ['', 'http://localhost:3000/link-previews/photos/a.webp.jpg'],
      [':width', '1200'],
      [':height', '630'],
      [':type', 'image/jpeg'],
    ],
  );
});

test('a phone is told to fetch the lead picture beside the code', async () => {
  answer({ found: true, leadImage: '/storage/card.webp' });
  expect(await (await site.get('/properties/7')).text()).toContain(
    'as="image" href="/storage/card.webp" media="(width &lt; 48rem)"',
  );

  answer({ found: true, leadImage: null });
  expect(await (await site.get('/properties/7')).text()).not.toContain('as="image"');
});

test("a listing's text stays text", async () => {
  const text = '</title></script><script>alert(1)</script>"><!--';
  answer({ found: true, title: text, description: text, jsonLd: { name: text }, data: text });
  const html = await (await site.get('/properties/7')).text();

  expect(html).not.toContain('<script>');
  expect(html).not.toContain('<!--');
  expect(bootOf(html).firstData.result.data).toBe(text);
});

test.each([
  ['is down', () => Promise.reject(new Error('down'))],
  ['refuses', async () => Response.json({}, { status: 500 })],
  ['answers nonsense', async () => Response.json([1])],
  ['never answers', () => new Promise(() => {})],
])('the page is served without first data when the database %s', async (_name, fetch) => {
  site.backend.fetch = fetch;
  const response = await site.get('/properties/7');

  expect(response.status).toBe(200);
  expect(bootOf(await response.text()).firstData).toBeNull();
  expect(site.logged).toEqual([expect.stringContaining('listing_page failed')]);
});

test.each(['/properties/404', '/nowhere', '/%E0%A4%A'])(
  '%s gets the shell with status 404',
  async (path) => {
    answer({ found: false });
    const response = await site.get(path);

    expect(response.status).toBe(404);
    expect(bootOf(await response.text()).registry.shell.app).toBe('shell');
  },
);

test('a redirect keeps the query', async () => {
  expect((await site.get('/home?a=1')).headers.get('location')).toBe('/?a=1');
});

test('a release shows on the next page load, which no shared cache keeps', async () => {
  await site.get('/properties/add');
  await site.release({ ...marketplace, release: 'next' }, files);
  const response = await site.get('/properties/add');

  expect(bootOf(await response.text()).registry.remotes[0].release).toBe('next');
  expect(response.headers.get('cache-control')).toBe('private, no-cache');
});

test('a switched-off app leaves the registry, and its addresses answer 503 until it is back', async () => {
  await site.releases.disable('marketplace');

  for (const path of ['/properties/7', '/home']) {
    const response = await site.get(path);
    const html = await response.text();
    expect([response.status, response.headers.get('retry-after')]).toEqual([503, '300']);
    expect(html).toContain('<title>Temporarily Unavailable | Efie</title>');
    expect(html).not.toContain('/releases/marketplace');
    expect(bootOf(html).registry.remotes).toEqual([]);
  }
  expect((await site.get('/nowhere')).status).toBe(404);

  await site.releases.enable('marketplace');
  expect((await site.get('/properties/add')).status).toBe(200);
});
