import { undoBadRelease } from '../../../platform/server/src/reports/undo-bad-release';
import { serviceCalls } from '../../../platform/server/src/mail/service-calls';
import { testStore } from '../../../platform/release/src/testing/test-store';
import { backendUrl, confirmedUser, notificationsOf, ownerQuery, secretKey } from '../../testing';
import { admin, uniqueWord } from '../fixtures';

const call = serviceCalls({ supabaseUrl: backendUrl, secretKey, fetch });
let site, app, owner;

beforeEach(async () => {
  [site, app, owner] = [testStore(), uniqueWord(), await confirmedUser()];
  const { client } = await admin();
  await client.rpc('register_app', { app_name: app }).throwOnError();
  await client.rpc('grant_release_right', { app_name: app, address: owner.email }).throwOnError();
  await site.promoteNew('shell', 'a');
  await site.promoteNew(app, 'a');
  await site.promoteNew(app, 'b');
});
afterEach(async () => {
  site.folder.remove();
  await ownerQuery('delete from private.release_apps where name = $1', [app]);
});

/** So many senders load a release, and the first of them crash, each so many times. */
async function visit(release, senders, crashing, count = 1) {
  const tallies = Array.from({ length: senders }, (_, sender) =>
    (sender < crashing ? ['load', 'crashed'] : ['load']).map((kind) => ({
      app,
      release,
      kind,
      detail: '',
      sender: `sender ${sender}`,
      count,
    })),
  );
  await call('record_release_reports', { tallies: tallies.flat() });
  const weigh = () => undoBadRelease(site.store, site.releases, call, app);
  await Promise.all([weigh(), weigh()]);
  return (await site.store.readLive()).apps[app];
}
const told = async () =>
  (await notificationsOf(owner.id))
    .filter(({ type }) => type === 'release_crashing')
    .map(({ message }) => message);

test.each([
  ['nine senders, however often', 0, [9, 9, 5000]],
  ['ten among three hundred', 0, [300, 10]],
  ['not many more than before', 20, [100, 40]],
])('a release stays after crashes from %s', async (_name, earlierCrashes, visits) => {
  await visit('a', 100, earlierCrashes);
  expect([(await visit('b', ...visits)).current, await told()]).toEqual(['b', []]);
});

test('two servers undo a crashing promotion once, tell its owner, and leave what it returns to', async () => {
  await site.promoteNew(app, 'c');
  await visit('b', 100, 1);
  expect(await visit('c', 40, 10)).toMatchObject({ current: 'b', rolledBack: ['c'] });
  expect(await told()).toEqual([expect.stringContaining('rolled back, and everyone now gets b')]);
  expect((await visit('b', 100, 100)).current).toBe('b');

  await expect(site.releases.promote({ app, release: 'c' })).rejects.toThrow('--confirm');
  await expect(site.releases.canary({ app, release: 'c' }, 5)).rejects.toThrow('--confirm');
  await site.releases.promote({ app, release: 'c' }, { confirm: true });
  expect((await visit('c', 1, 1)).current).toBe('c');
  await ownerQuery(`delete from private.release_witnesses where app = $1 and release = 'b'`, [app]);
  expect([(await visit('c', 12, 12)).current, await told()]).toEqual([
    'b',
    [expect.any(String), expect.any(String)],
  ]);
});

test('a crashing canary is withdrawn', async () => {
  await site.add(app, 'c');
  await site.releases.canary({ app, release: 'c' }, 5);
  expect(await visit('c', 12, 12)).toMatchObject({ current: 'b', canary: null });
});

test('when the gate refuses the rollback, the owner is told why', async () => {
  await site.promoteNew(app, 'c', { links: { 'content.faq@1': '/faq' } });
  await site.promoteNew('mortgage', 'a', { usesLinks: ['content.faq@1'] });
  expect((await visit('c', 12, 12)).current).toBe('c');
  expect(await told()).toEqual([expect.stringContaining('could not be rolled back')]);
});
