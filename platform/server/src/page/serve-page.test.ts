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
    ['entry.js', 'listing.js', 'styles.css'].map((file) => [file, descriptor.files[file]]),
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

test("a listing's text stays text", async () => {
  const text = '</title></script><script>alert(1)</script>"><!--';
  answer({ found: true, title: text, description: text, jsonLd: { name: text }, data: text });
  const html = await (await site.get('/properties/7')).text();

  expect(html).not.toContain('<script>');
  expect(html).not.toContain('<!--');
  expect(bootOf(html).firstData.result.data).toBe(text);
});

test.each([
  ['is down', 503, () => Promise.reject(new Error('down'))],
  ['is too busy', 503, async () => Response.json({}, { status: 503 })],
  ['never answers', 503, () => new Promise(() => {})],
  ['refuses', 200, async () => Response.json({}, { status: 404 })],
  ['answers nonsense', 200, async () => Response.json([1])],
])('when the database %s the page is a %i without first data', async (_name, status, fetch) => {
  site.backend.fetch = fetch;
  const response = await site.get('/properties/7');
  const html = await response.text();

  expect(response.status).toBe(status);
  expect(response.headers.get('retry-after')).toBe(status === 503 ? '5' : null);
  expect(html).toContain('listing.js');
  expect(bootOf(html).firstData).toBeNull();
  expect(site.logged).toEqual([expect.stringContaining('listing_page failed')]);
});

test('a page whose own database is only behind is not refused', async () => {
  Object.assign(site.backend, { databaseState: () => 'open', fetch: () => new Promise(() => {}) });

  expect((await site.get('/properties/7')).status).toBe(200);
  expect(site.logged).toEqual([expect.stringContaining('the database gave no answer')]);
});

test('with the database down a page for members is a 503, and one that needs none is not', async () => {
  const route = { title: 'Loans', module: './page' };
  const routes = [
    { ...route, path: '/loans', access: 'signed-in' },
    { ...route, path: '/rates' },
  ];
  await site.release({ app: 'loans', routes, modules: { './page': [] } });
  answer(true);
  expect((await site.get('/loans')).status).toBe(200);
  site.backend.fetch = () => Promise.reject(new Error('down'));

  expect((await site.get('/loans')).headers.get('retry-after')).toBe('5');
  expect((await site.get('/rates')).status).toBe(200);
});

test.each(['leaves', 'has been served without it'])(
  'the call is withdrawn when the visitor %s',
  async (ending) => {
    const visitor = new AbortController();
    let call;
    site.backend.fetch = (request) => {
      call = request;
      if (ending === 'leaves') visitor.abort();
      return new Promise((_resolve, reject) => call.signal.aborted && reject(call.signal.reason));
    };
    await site.send('/properties/7', { signal: visitor.signal });

    expect(call.signal.aborted).toBe(true);
    expect(site.logged).toHaveLength(ending === 'leaves' ? 0 : 1);
  },
);

test.each(['/properties/404', '/nowhere', '/%E0%A4%A'])(
  '%s gets the shell with status 404',
  async (path) => {
    answer({ found: false });
    const response = await site.get(path);

    expect(response.status).toBe(404);
    expect(bootOf(await response.text()).registry.shell.app).toBe('shell');
  },
);

test('a listing that only its owner may see is not titled as missing', async () => {
  answer({ found: false, title: 'Property not found' });
  expect(await (await site.get('/properties/404')).text()).not.toContain(
    '<title>Property not found',
  );
});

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

test('a browser that asks for an icon by itself gets no error', async () => {
  expect((await site.get('/favicon.ico')).status).toBe(204);
});
