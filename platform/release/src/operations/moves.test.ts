import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localReleases } from '..';
import { routesAt } from '../testing/descriptors';
import { testStore } from '../testing/test-store';

let site, releases, add, promoteNew, stateOf;
beforeEach(async () => {
  site = testStore();
  ({ releases, add, promoteNew, stateOf } = site);
  await promoteNew('shell', 'a');
  await promoteNew('mortgage', 'a');
});
afterEach(() => site.folder.remove());

const failure = (attempt) =>
  attempt.then(
    () => 'it was allowed',
    (error) => error,
  );
const refusedFor = (rule, app) => ({ kind: 'refused', faults: [{ rule, app }] });
const offersLink = { links: { 'content.faq@1': '/faq' } };
const usesLink = { usesLinks: ['content.faq@1'] };

describe('a promotion', () => {
  test('keeps the release before it, and repeating it changes nothing', async () => {
    expect(await promoteNew('mortgage', 'b')).toMatchObject({
      changed: true,
      revision: 3,
      live: { current: 'b', previous: 'a' },
    });
    expect(await promoteNew('mortgage', 'b')).toMatchObject({ changed: false, revision: 3 });
  });

  test.each(['b', '../shell/a', ''])('of the unpublished "%s" is not found', async (release) => {
    expect(await failure(releases.promote({ app: 'mortgage', release }))).toMatchObject({
      kind: 'not-found',
    });
  });

  test('waits for its migration, and a refusal changes nothing', async () => {
    const name = await add('mortgage', 'b', { migrations: ['2_rates'] });
    const before = await site.store.readLive();

    expect(await releases.check(name)).toMatchObject({
      passed: false,
      faults: [{ rule: 'migrations' }],
    });
    expect(await failure(releases.promote(name))).toMatchObject(
      refusedFor('migrations', 'mortgage'),
    );
    expect(await site.store.readLive()).toEqual(before);

    site.applied.push('2_rates');
    expect((await releases.promote(name)).live.current).toBe('b');
  });

  test('that is overtaken is checked again, against what is live by then', async () => {
    const mine = await add('mortgage', 'b', routesAt('/loans'));
    const slow = site.overtakenBy(() => promoteNew('content', 'a', routesAt('/loans')));

    expect(await failure(slow.promote(mine))).toMatchObject(refusedFor('routes', 'content'));
  });

  test('of twelve at once: all that fit go live, and only one of those that clash', async () => {
    const names = await Promise.all(
      Array.from({ length: 12 }, (_, index) =>
        add(`app-${index}`, 'a', routesAt(index < 6 ? '/same' : `/${index}`)),
      ),
    );
    await Promise.allSettled(names.map(releases.promote));

    const { apps, revision } = await site.store.readLive();
    expect(Object.keys(apps).filter((app) => /^app-[0-5]$/.test(app))).toHaveLength(1);
    expect([Object.keys(apps).length, revision]).toEqual([9, 9]);
  });

  test('can replace a release whose descriptor is damaged', async () => {
    writeFileSync(join(site.folder.path, 'mortgage/a/descriptor.json'), '{');

    expect((await promoteNew('mortgage', 'b')).live.current).toBe('b');
  });
});

describe('a rollback', () => {
  test('goes back one release at a time, and never to one that was rolled back', async () => {
    for (const release of ['b', 'c']) await promoteNew('mortgage', release);

    expect((await releases.rollback('mortgage')).live).toMatchObject({
      current: 'b',
      previous: 'a',
    });
    expect((await releases.rollback('mortgage')).live).toMatchObject({
      current: 'a',
      previous: null,
      rolledBack: ['b', 'c'],
    });
    expect(await failure(releases.rollback('mortgage'))).toMatchObject({ kind: 'conflict' });
  });

  test('is forgotten when that release is chosen again by name', async () => {
    await promoteNew('mortgage', 'b');
    await releases.rollback('mortgage');

    expect((await promoteNew('mortgage', 'b')).live).toMatchObject({
      previous: 'a',
      rolledBack: [],
    });
  });

  test('is refused when another app has come to rely on the newer release', async () => {
    await promoteNew('content', 'a');
    await promoteNew('content', 'b', offersLink);
    await promoteNew('mortgage', 'b', usesLink);

    expect(await failure(releases.rollback('content'))).toMatchObject(
      refusedFor('links', 'mortgage'),
    );
  });

  test('by two people at once goes back one step', async () => {
    for (const release of ['b', 'c']) await promoteNew('mortgage', release);
    const slow = site.overtakenBy(() => releases.rollback('mortgage'));

    expect(await failure(slow.rollback('mortgage'))).toMatchObject({ kind: 'conflict' });
    expect((await stateOf('mortgage')).current).toBe('b');
  });

  test('works while the database is down, which a release with a new migration does not', async () => {
    await promoteNew('mortgage', 'b');
    const needy = await add('mortgage', 'c', { migrations: ['2_rates'] });
    const cutOff = localReleases({
      store: site.store,
      actor: { kind: 'operator', name: 'ama@example.com' },
      appliedMigrations: () => Promise.reject(new Error('It is down.')),
    });

    expect(await failure(cutOff.promote(needy))).toMatchObject({ kind: 'unavailable' });
    expect((await cutOff.rollback('mortgage')).live.current).toBe('a');
    const { releases: listed } = (await cutOff.list({ app: 'mortgage', check: true })).apps[0];
    expect(listed.map(({ faults }) => faults)).toEqual([undefined, [], []]);
  });
});

describe('a canary', () => {
  test('can grow, and its promotion ends it', async () => {
    const name = await add('mortgage', 'b');
    await releases.canary(name, 10);

    expect((await releases.canary(name, 50)).live).toMatchObject({
      current: 'a',
      canary: { release: 'b', percent: 50 },
    });
    expect((await releases.promote(name)).live).toMatchObject({
      current: 'b',
      previous: 'a',
      canary: null,
    });
  });

  test.each(['rollback', 'endCanary'])(
    'is withdrawn by %s, and is then no fallback',
    async (undo) => {
      await promoteNew('mortgage', 'b');
      await releases.canary({ app: 'mortgage', release: 'a' }, 10);

      expect((await releases[undo]('mortgage')).live).toMatchObject({
        current: 'b',
        previous: null,
        canary: null,
        rolledBack: ['a'],
      });
    },
  );

  test.each([0, 100, 2.5, NaN])('of %s percent is not valid', async (percent) => {
    expect(await failure(releases.canary(await add('mortgage', 'b'), percent))).toMatchObject({
      kind: 'invalid',
    });
  });

  test('passes the gate like any release', async () => {
    const name = await add('mortgage', 'b', { requires: { react: '^99' } });

    expect(await failure(releases.canary(name, 1))).toMatchObject(
      refusedFor('shared-libraries', 'mortgage'),
    );
  });

  test("is protected from other apps' releases, and the refusal says whose visitors it is about", async () => {
    await promoteNew('content', 'a', offersLink);
    await releases.canary(await add('mortgage', 'b', usesLink), 5);

    expect((await failure(promoteNew('content', 'b'))).faults).toEqual([
      {
        rule: 'links',
        app: 'mortgage',
        message: expect.stringMatching(
          /no longer offer\. This affects visitors who get the canary of mortgage\.$/,
        ),
      },
    ]);
  });

  test('cannot be relied on by another canary, since a visitor may get only one of them', async () => {
    await promoteNew('content', 'a');
    await releases.canary(await add('content', 'b', offersLink), 50);

    expect(await failure(releases.canary(await add('mortgage', 'b', usesLink), 50))).toMatchObject(
      refusedFor('links', 'mortgage'),
    );
  });
});

describe('switching off', () => {
  test('works though others link to the app, and then blocks none of their releases', async () => {
    await promoteNew('content', 'a', offersLink);
    await promoteNew('mortgage', 'b', usesLink);

    expect((await releases.disable('content')).live.disabled).toBe(true);
    expect((await promoteNew('mortgage', 'c', usesLink)).changed).toBe(true);
    expect((await releases.rollback('mortgage')).changed).toBe(true);
    expect((await releases.enable('content')).live.disabled).toBe(false);
  });

  test('is undone only when the app fits again, which a promotion while it is off can repair', async () => {
    await promoteNew('content', 'a', routesAt('/loans'));
    await releases.disable('content');
    await promoteNew('mortgage', 'b', routesAt('/loans'));

    expect(await failure(releases.enable('content'))).toMatchObject(
      refusedFor('routes', 'mortgage'),
    );
    expect((await promoteNew('content', 'b')).live.disabled).toBe(true);
    expect((await releases.enable('content')).changed).toBe(true);
  });

  test.each([
    ['shell', 'conflict'],
    ['constructor', 'not-found'],
  ])('is not for %s', async (app, kind) => {
    expect(await failure(releases.disable(app))).toMatchObject({ kind });
  });
});
