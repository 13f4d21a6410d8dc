import { testSite } from '../testing/test-site';

const page = (path, more = {}) => ({ path, title: 'Page', module: './page', ...more });
const routes = [
  page('/plots', { data: { function: 'plots_page', arguments: { filters: 'query' } } }),
  page('/plots/:name', {
    data: { function: 'plot_page', arguments: { name: 'path.name', view: 'query.view' } },
    sitemap: { function: 'plot_sitemap' },
  }),
  page('/plots/mine', { access: 'signed-in' }),
  page('/plots/thanks', { sitemap: false }),
  page('/tours/:id'),
];

let site;
beforeEach(async () => {
  site = await testSite();
  const files = { 'entry.js': 'a', 'page.js': 'b' };
  await site.release({ app: 'land', routes, modules: { './page': ['page.js'] } }, files);
});
afterEach(() => site.folder.remove());

const read = async (path) => (await site.get(path)).text();
const pathsIn = async (path) =>
  [...(await read(path)).matchAll(/<loc>http:\/\/localhost:3000(.*?)</g)].map(([, found]) => found);
const answer = (body) => (site.backend.fetch = async () => Response.json(body));

function feed(pages) {
  site.backend.fetch = async ({ url }) => {
    const entries = pages[Number(new URL(url).searchParams.get('page')) - 1] ?? [];
    return Response.json({ pageCount: pages.length, entries });
  };
}

test("an app that the server has never heard of is in the sitemap's pages", async () => {
  feed([
    [{ parameters: { name: 'one' } }],
    [{ parameters: { name: 'two' }, modified: '2026-01-02' }],
  ]);

  expect(await read('/robots.txt')).toContain('Sitemap: http://localhost:3000/sitemap.xml');
  expect(await pathsIn('/sitemap.xml')).toEqual([
    '/sitemap-pages.xml',
    '/sitemap-plot_sitemap-1.xml',
    '/sitemap-plot_sitemap-2.xml',
  ]);
  expect(await pathsIn('/sitemap-pages.xml')).toEqual(['/plots']);
  expect(await read('/sitemap-plot_sitemap-2.xml')).toContain(
    '<url><loc>http://localhost:3000/plots/two</loc><lastmod>2026-01-02</lastmod></url>',
  );
});

test('a parameter cannot leave its element or its place in the path', async () => {
  feed([[{ parameters: { name: '</loc>&?x' }, modified: '<b>' }]]);

  expect(await pathsIn('/sitemap-plot_sitemap-1.xml')).toEqual(['/plots/%3C%2Floc%3E%26%3Fx']);
  expect(await read('/sitemap-plot_sitemap-1.xml')).not.toContain('<b>');
});

test.each(['plot_sitemap-2', 'plot_sitemap-0', 'plot_sitemap-99999999999', 'plot_page-1'])(
  'sitemap-%s.xml does not exist',
  async (name) => {
    feed([[{ parameters: { name: 'one' } }]]);
    expect((await site.get(`/sitemap-${name}.xml`)).status).toBe(404);
  },
);

test('with the database down the sitemap is an error, and not an empty list', async () => {
  const response = await site.get('/sitemap.xml');
  expect(response.status).toBe(503);
  expect(response.headers.get('cache-control')).not.toContain('public');
});

test('an app that is switched off leaves the sitemap', async () => {
  await site.releases.disable('land');
  expect(await pathsIn('/sitemap.xml')).toEqual(['/sitemap-pages.xml']);
});

test.each([
  ['/PLOTS/one/?view=map&fbclid=1&other=2', '/plots/one?view=map'],
  ['/plots?town=Ho&utm_source=whatsapp&page=2&empty=', '/plots?page=2&amp;town=Ho'],
  ['/tours/a%20b?x=1', '/tours/a%20b'],
])('%s has the canonical address %s', async (path, canonical) => {
  answer({ found: true });
  const html = await read(path);

  expect(html).toContain(`rel="canonical" href="http://localhost:3000${canonical}"`);
  expect(html).toContain(`content="http://localhost:3000${canonical}"`);
  expect(html).not.toContain('noindex');
});

test.each(['/plots/mine', '/plots/thanks', '/plots/gone', '/nowhere'])(
  '%s is kept out of search engines',
  async (path) => {
    answer({ found: false });
    const html = await read(path);

    expect(html).toContain('<meta name="robots" content="noindex"');
    expect(html).not.toContain('canonical');
  },
);

test('addresses in JSON-LD are whole, and other text is left alone', async () => {
  answer({ found: true, jsonLd: { name: '/a', items: [{ url: '/a', image: ['/storage/b'] }] } });

  expect(JSON.parse(/ld\+json">(.*?)<\/script>/s.exec(await read('/plots/one'))[1])).toEqual({
    name: '/a',
    items: [{ url: 'http://localhost:3000/a', image: ['http://localhost:3000/storage/b'] }],
  });
});
