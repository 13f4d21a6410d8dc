import { jest } from '@jest/globals';
import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { testStore } from '../testing/test-store';

const day = 86_400_000;
const everything = { keep: 0, days: 0 };

let site, releases;
beforeEach(async () => {
  // Only the clock is false, so that the files are real.
  jest.useFakeTimers({ now: Date.now() - 30 * day, doNotFake: ['nextTick', 'setImmediate'] });
  site = testStore();
  releases = site.releases;
  for (const release of ['a', 'b', 'c']) await site.promoteNew('mortgage', release);
  for (const release of ['d', 'e']) await site.add('mortgage', release);
  jest.advanceTimersByTime(30 * day);
});
afterEach(() => {
  jest.useRealTimers();
  site.folder.remove();
});

const stored = () => readdirSync(join(site.folder.path, 'mortgage')).join('');
const named = (release) => ({ app: 'mortgage', release });

test('live, previous and canary stay, and no rollback leads to what went', async () => {
  await releases.canary(named('d'), 5);

  expect((await releases.prune(everything)).removed).toEqual([named('a'), named('e')]);
  expect(stored()).toBe('bcd');
  expect(await site.stateOf('mortgage')).toMatchObject({ previous: 'b', older: [] });
  expect(await releases.history({ app: 'mortgage', limit: 1 })).toMatchObject([
    { action: 'prune' },
  ]);
});

test('the latest five stay by default, and so does anything published this week', async () => {
  expect((await releases.prune()).removed).toEqual([]);

  for (const release of 'fghijk') await site.add('mortgage', release);
  await releases.prune();
  expect(stored()).toBe('bcfghijk');
});

test('an old release stays while a tab may have it open', async () => {
  await releases.rollback('mortgage');

  await releases.prune({ keep: 0 });
  expect(stored()).toBe('abc');

  jest.advanceTimersByTime(8 * day);
  await releases.prune({ keep: 0 });
  expect(stored()).toBe('ab');
});

test("a dry run, or another app's prune, deletes nothing here", async () => {
  await site.add('content', 'a');

  expect((await releases.prune({ ...everything, dryRun: true })).removed).toHaveLength(4);
  expect((await releases.prune({ ...everything, app: 'content' })).removed).toHaveLength(1);
  expect(stored()).toBe('abcde');
});

test('a promotion that overtakes a prune keeps its release', async () => {
  await site.overtakenBy(() => releases.promote(named('e'))).prune(everything);

  expect(stored()).toBe('ce');
});

test('a promotion that is overtaken by a prune is refused', async () => {
  const slow = site.overtakenBy(() => releases.prune(everything));

  await expect(slow.promote(named('e'))).rejects.toMatchObject({ kind: 'not-found' });
  expect((await site.stateOf('mortgage')).current).toBe('c');
});

test('what a dead prune marked cannot go live, and a later prune finishes the job', async () => {
  const dying = site.operate({
    ...site.store,
    removeRelease: () => Promise.reject(new Error('killed')),
  });
  await expect(dying.prune(everything)).rejects.toThrow('killed');

  await expect(releases.promote(named('e'))).rejects.toMatchObject({ kind: 'not-found' });
  await expect(site.add('mortgage', 'e')).rejects.toMatchObject({ kind: 'conflict' });
  expect((await releases.prune(everything)).removed).toEqual([]);

  jest.advanceTimersByTime(16 * 60_000);
  await releases.prune();
  expect(stored()).toBe('bc');
  expect((await site.promoteNew('mortgage', 'e')).live.current).toBe('e');
});

test('an abandoned write is cleared, and one in progress is not', async () => {
  const staging = join(site.folder.path, '_staging');
  for (const name of ['write-dead', 'write-busy']) mkdirSync(join(staging, name));
  utimesSync(join(staging, 'write-dead'), 0, 0);

  expect((await releases.prune()).abandoned).toBe(1);
  expect(readdirSync(staging)).toEqual(['write-busy']);
});
