import { sampleBuild } from '@efie/release/testing';
import { cookieFrom, releasesIn, testSite } from '../testing/test-site';

let site;
beforeEach(async () => {
  site = await testSite();
  await site.release({});
});
afterEach(() => site.folder.remove());

async function startCanary(app, percent, release = 'next') {
  await site.releases.publish(sampleBuild({ app, release }));
  await site.releases.canary({ app, release }, percent);
}

/** Those of the hundred possible visitors who get the release. */
async function lotsWith(app, release = 'next') {
  const cohorts = Array.from({ length: 100 }, (_, cohort) => cohort);
  const pages = await Promise.all(
    cohorts.map((cohort) => releasesIn(site.get('/', { cookie: `efie-canary=${cohort}` }))),
  );
  return cohorts.filter((cohort) => pages[cohort][app] === release);
}

test.each(['mortgage', 'shell'])(
  'a canary of %s reaches its exact share, and keeps its visitors when that grows',
  async (app) => {
    await startCanary(app, 10);
    const first = await lotsWith(app);
    await startCanary(app, 35);
    const grown = await lotsWith(app);

    expect([first.length, grown.length]).toEqual([10, 35]);
    expect(grown).toEqual(expect.arrayContaining(first));
  },
);

test('the next canary is tried on other visitors', async () => {
  await startCanary('mortgage', 10);
  const first = await lotsWith('mortgage');
  await startCanary('mortgage', 10, 'later');

  expect(await lotsWith('mortgage', 'later')).not.toEqual(first);
});

test('a new visitor keeps their first release, on any server', async () => {
  await startCanary('mortgage', 50);
  const other = site.server();

  for (let visitor = 0; visitor < 12; visitor += 1) {
    const first = await site.get('/');
    expect(await releasesIn(other.get('/', cookieFrom(first)))).toEqual(await releasesIn(first));
  }
});

test('the cookie exists only while a canary does, and nonsense in it is replaced', async () => {
  const setCookie = async (cookie) =>
    (await site.get('/', cookie && { cookie })).headers.get('set-cookie');
  expect(await setCookie()).toBeNull();

  await startCanary('mortgage', 50);
  expect(await setCookie('efie-canary=-1e9')).toMatch(
    /^efie-canary=\d\d?; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax$/,
  );

  await site.releases.endCanary('mortgage');
  expect(await setCookie('efie-canary=7')).toMatch(/^efie-canary=; Max-Age=0/);
  expect(await lotsWith('mortgage')).toEqual([]);
});

test('a switched-off app has no canary', async () => {
  await startCanary('mortgage', 99);
  await site.releases.disable('mortgage');

  expect(await lotsWith('mortgage')).toEqual([]);
});
