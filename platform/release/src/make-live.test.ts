import { folderStore, makeLive, publish } from '.';
import { sampleBuild, temporaryFolder } from './testing';

const start = { kind: 'start' };
const operator = { kind: 'operator', name: 'admin@example.com' };

let folder, store;
beforeEach(() => {
  folder = temporaryFolder();
  store = folderStore(folder.path);
});
afterEach(() => folder.remove());

async function release(app, id, actor) {
  await publish(store, sampleBuild({ app, release: id }));
  return makeLive(store, { app, release: id }, actor);
}

test('a new release goes live, with the one before it kept and an entry of who did it', async () => {
  await release('mortgage', 'a', start);
  await release('mortgage', 'b', operator);

  expect(await store.readLive()).toMatchObject({
    revision: 2,
    apps: { mortgage: { current: 'b', previous: 'a' } },
    change: { by: 'admin@example.com', action: 'promote', app: 'mortgage', release: 'b' },
  });
});

test('starting again with the same build changes nothing', async () => {
  await release('mortgage', 'a', start);

  expect((await release('mortgage', 'a', start)).revision).toBe(1);
});

test("a start leaves an operator's choice alone", async () => {
  await release('mortgage', 'a', operator);

  expect((await release('mortgage', 'b', start)).apps.mortgage.current).toBe('a');
});

test('an operator who chooses what is live already has still made a choice', async () => {
  await release('mortgage', 'a', start);
  await release('mortgage', 'a', operator);

  expect((await release('mortgage', 'b', start)).apps.mortgage).toMatchObject({
    current: 'a',
    previous: null,
    setBy: 'operator',
  });
});

test('twelve apps released at once all end up live', async () => {
  const apps = Array.from({ length: 12 }, (_, index) => `app-${index}`);
  await Promise.all(apps.map((app) => release(app, 'a', start)));

  const live = await store.readLive();
  expect(Object.keys(live.apps).sort()).toEqual(apps.sort());
  expect(live.revision).toBe(12);
});

test('a change made from a stale view is refused', async () => {
  const stale = await release('mortgage', 'a', start);

  expect(await store.writeLive({ ...stale, apps: {} })).toBe(false);
  expect(await store.readLive()).toEqual(stale);
});

test('only a published release can go live', async () => {
  await expect(makeLive(store, { app: 'mortgage', release: 'a' }, start)).rejects.toThrow(
    'has not been published',
  );
});
