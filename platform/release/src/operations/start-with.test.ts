import { localReleases, publish, startWith } from '..';
import { sampleBuild } from '../testing';
import { testStore } from '../testing/test-store';

let site;
beforeEach(() => void (site = testStore()));
afterEach(() => site.folder.remove());

/** Starts a checkout whose every app is at this release. */
async function start(release, apps) {
  const builds = Object.entries(apps).map(([app, fields]) =>
    sampleBuild({ app, release, ...fields }),
  );
  for (const build of builds) await publish(site.store, build);
  return startWith(
    site.store,
    builds.map(({ descriptor }) => descriptor),
  );
}

const liveReleases = async () =>
  Object.values((await site.store.readLive()).apps)
    .map(({ current }) => current)
    .join('');

const onReact = (major) => ({
  shell: { provides: { react: `${major}.0.0` } },
  mortgage: { requires: { react: `^${major}` } },
  content: { requires: { react: `^${major}` } },
  static: {},
});

test('builds that only fit each other go live in one revision, and a second start changes nothing', async () => {
  await start('a', onReact(19));

  expect(await start('b', onReact(20))).toEqual([]);
  expect(await start('b', onReact(20))).toEqual([]);
  expect([await liveReleases(), (await site.store.readLive()).revision]).toEqual(['bbbb', 2]);
  expect(await site.releases.history({ app: 'content' })).toMatchObject([
    { revision: 2, by: 'efie start', release: 'b', from: 'a' },
    { revision: 1 },
  ]);
});

test('after an automatic rollback a start brings the fix, and never the build that crashed', async () => {
  await start('a', onReact(19));
  await start('b', onReact(19));
  const actor = { kind: 'operator', name: 'The site', isAutomatic: true };
  await localReleases({ store: site.store, actor, appliedMigrations: async () => [] }).rollback(
    'mortgage',
  );

  expect(await start('b', onReact(19))).toEqual([
    'mortgage stays on a, because its build was rolled back',
  ]);
  expect([await start('c', onReact(19)), await liveReleases()]).toEqual([[], 'cccc']);
});

test("an operator's choice stays, even of what was live already", async () => {
  await start('a', onReact(19));
  await site.releases.promote({ app: 'mortgage', release: 'a' });

  expect(await start('b', onReact(19))).toEqual(['mortgage stays on a, which an operator chose']);
  expect(await liveReleases()).toBe('babb');
});

test("a build that would break an operator's choice is held back, with those that need it", async () => {
  await start('a', onReact(19));
  await site.releases.promote({ app: 'mortgage', release: 'a' });

  expect(await start('b', onReact(20))).toEqual([
    'mortgage stays on a, which an operator chose',
    expect.stringMatching(/^shell stays on a, because .* mortgage needs react \^19/),
    expect.stringMatching(/^content stays on a, because .* content needs react \^20/),
  ]);
  expect(await liveReleases()).toBe('aaab');
});

test('a canary goes on, and an app that is off stays off', async () => {
  await start('a', onReact(19));
  await site.releases.canary(await site.add('mortgage', 'c'), 5);
  await site.releases.disable('content');

  expect(await start('b', onReact(19))).toEqual(['mortgage stays on a while it has a canary']);
  expect(await site.stateOf('content')).toMatchObject({ current: 'b', disabled: true });
});

test('builds that do not fit each other are served with a warning', async () => {
  expect(await start('a', { ...onReact(19), static: { requires: { react: '^20' } } })).toEqual([
    'Warning: static needs react ^20, but the shell would provide 19.0.0.',
  ]);
  expect(await liveReleases()).toBe('aaaa');
});
