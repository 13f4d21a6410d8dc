import { sampleBuild } from '@efie/release/testing';
import { releasesIn, testSite } from '../testing/test-site';

const first = '1.0.0-a';

let site;
beforeEach(async () => {
  site = await testSite();
  await site.release({});
  await site.release({ release: 'second', slots: ['mortgage.offer@1'] });
});
afterEach(() => site.folder.remove());

async function fallbackFor(release, ...others) {
  const mix = [`shell/${first}`, `mortgage/${release}`, ...others];
  const response = await site.get(`/_fallback/mortgage?mix=${mix.join('&mix=')}`);
  return (await response.json())?.release ?? null;
}

test('the live release falls back to the previous one', async () => {
  expect(await fallbackFor('second')).toBe(first);
});

test('a canary falls back to the live release', async () => {
  await site.releases.publish(sampleBuild({ release: 'third' }));
  await site.releases.canary({ app: 'mortgage', release: 'third' }, 10);

  expect(await fallbackFor('third')).toBe('second');
});

test('nothing falls back to a release that was rolled back, whenever its tab opened', async () => {
  await site.release({ release: 'third' });
  expect(await fallbackFor('third')).toBe('second');

  await site.releases.rollback('mortgage');
  await site.releases.rollback('mortgage');
  expect(await fallbackFor('third')).toBe(first);
  expect(await fallbackFor(first)).toBeNull();
});

test("the gate judges the tab's own mix, not the one that is live now", async () => {
  const widget = { slot: 'mortgage.offer@1', id: 'a', label: 'A', module: './a', order: 1 };
  const widgets = [{ ...widget, reservedHeight: 0 }];
  await site.release({ app: 'content', release: 'needy', widgets, modules: { './a': [] } });
  await site.release({ app: 'content', release: 'plain' });

  expect(await fallbackFor('second', 'content/plain')).toBe(first);
  expect(await fallbackFor('second', 'content/needy')).toBeNull();
  expect(await fallbackFor('second', 'content/unknown')).toBeNull();
});

test('an app that was switched off meanwhile has no fallback', async () => {
  await site.releases.disable('mortgage');

  expect(await fallbackFor('second')).toBeNull();
});

test('there is none while the store cannot say what was rolled back', async () => {
  await site.get('/');
  site.store.readLive = () => Promise.reject(new Error('down'));

  expect(await fallbackFor('second')).toBeNull();
});

test.each(['', 'mix=mortgage/second', `mix=shell/${first}`, 'mix=shell/a&mix=mortgage/../x'])(
  'the question "%s" is refused',
  async (query) => expect((await site.get(`/_fallback/mortgage?${query}`)).status).toBe(400),
);

test('a shell that did not start gives way to the previous one, unless that was rolled back', async () => {
  const shellAfter = async (failed) =>
    (await releasesIn(site.get(`/?efie-failed-shell=${failed}`))).shell;
  await site.release({ app: 'shell', release: 'second' });
  expect(await shellAfter('second')).toBe(first);
  expect(await shellAfter('another')).toBe('second');

  await site.releases.rollback('shell');
  expect(await shellAfter(first)).toBe(first);
});
