import { sampleBuild } from '@efie/release/testing';
import { jest } from '@jest/globals';
import { decode, sign } from 'hono/jwt';
import { cookieFrom, releasesIn, testSite } from '../testing/test-site';

const live = { shell: '1.0.0-a', mortgage: '1.0.0-a' };
const rights = {
  owner: { name: 'Owner', isAdmin: false, apps: ['mortgage'] },
  admin: { name: 'Admin', isAdmin: true, apps: [] },
};

const tokenOf = (login) => sign({ session_id: login }, 'a secret');

let site, openLogins;
beforeEach(async () => {
  site = await testSite();
  openLogins = ['owner', 'admin'];
  site.backend.fetch = async (request) => {
    if (request.url.endsWith('/login_may_release')) {
      return Response.json(openLogins.includes((await request.json()).login_id));
    }
    const token = request.headers.get('authorization')?.split(' ')[1];
    return Response.json((token && rights[decode(token).payload.session_id]) ?? null);
  };
  await site.release({});
  for (const app of ['mortgage', 'shell', 'fifth']) {
    await site.releases.publish(sampleBuild({ app, release: 'next' }));
  }
});
afterEach(() => {
  jest.restoreAllMocks();
  site.folder.remove();
});

const start = async (name, who, method = 'POST') =>
  site.send(`/_preview/${name}`, {
    method,
    headers: who && { authorization: `Bearer ${await tokenOf(who)}` },
  });

test.each(['mortgage', 'shell', 'fifth'])(
  'a preview of %s shows under a banner to its own browser alone, on any server',
  async (app) => {
    const browser = cookieFrom(await start(`${app}/next`, 'admin'));
    const page = await site.server().get('/', browser);

    expect(await page.clone().text()).toContain(`Preview of ${app}`);
    expect(await releasesIn(page)).toEqual({ ...live, [app]: 'next' });
    expect(await releasesIn(site.get('/'))).toEqual(live);
    expect(await (await site.get('/')).text()).not.toContain('Preview of');
  },
);

test.each([
  ['nobody', 'mortgage/next', undefined, 401],
  ['a member', 'mortgage/next', 'member', 403],
  ["another app's owner", 'shell/next', 'owner', 403],
  ['its owner', 'mortgage/unpublished', 'owner', 404],
  ['its owner', `mortgage/${encodeURIComponent('http://localhost:1/entry.js')}`, 'owner', 404],
  ['its owner', 'mortgage/..%2Fshell%2Fnext', 'owner', 404],
])('%s cannot preview %s', async (_name, name, who, status) => {
  const response = await start(name, who);

  expect([response.status, response.headers.get('set-cookie')]).toEqual([status, null]);
});

test('asking starts nothing', async () => {
  const response = await start('mortgage/next', 'owner', 'GET');

  expect([response.status, response.headers.get('set-cookie')]).toEqual([200, null]);
});

test('an edited cookie, and one over an hour old, count for nothing', async () => {
  const { cookie } = cookieFrom(await start('mortgage/next', 'owner'));
  const edited = cookie.replace('mortgage', 'shell');
  expect(await releasesIn(site.get('/', { cookie: edited }))).toEqual(live);

  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  expect(await releasesIn(site.get('/', { cookie }))).toEqual(live);
});

test('a preview ends with its login', async () => {
  const browser = cookieFrom(await start('mortgage/next', 'owner'));
  openLogins = ['admin'];

  expect(await releasesIn(site.get('/', browser))).toEqual(live);
});

test('a switched-off app can be previewed, to try its repair', async () => {
  await site.releases.disable('mortgage');
  const browser = cookieFrom(await start('mortgage/next', 'owner'));

  expect(await releasesIn(site.get('/', browser))).toEqual({ ...live, mortgage: 'next' });
});

test('a previewed release that will not load has no fallback to hide that', async () => {
  const question = '/_fallback/mortgage?mix=shell/1.0.0-a&mix=mortgage/next';
  const remote = cookieFrom(await start('mortgage/next', 'owner'));
  expect(await (await site.get(question, remote)).json()).toBeNull();

  const shell = cookieFrom(await start('shell/next', 'admin'));
  expect((await releasesIn(site.get('/?efie-failed-shell=next', shell))).shell).toBe('next');
});

test.each([
  ['http://localhost:3000/mortgage?price=1', '/mortgage?price=1'],
  ['http://localhost:3000//elsewhere.example', '/'],
  ['', '/'],
])('leaving from "%s" removes the cookie and leads to %s', async (referer, location) => {
  const { headers } = await site.send('/_preview/end', { method: 'POST', headers: { referer } });

  expect(headers.get('location')).toBe(location);
  expect(headers.get('set-cookie')).toMatch(/^efie-preview=; Max-Age=0/);
});
