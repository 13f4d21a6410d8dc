import { copyStore } from '.';
import { testStore } from './testing/test-store';

let from, to;
beforeEach(async () => {
  [from, to] = [testStore(), testStore()];
  await from.promoteNew('shell', 'a');
  await from.promoteNew('mortgage', 'a');
});
afterEach(() => [from, to].forEach(({ folder }) => folder.remove()));

const copy = () => copyStore(from.store, to.store, () => undefined);

test('a second copy brings what the first lacked, with notes and history', async () => {
  await copy();
  await from.promoteNew('mortgage', 'b');
  await copy();
  expect(await to.releases.list()).toEqual(await from.releases.list());
  expect(await to.releases.history()).toEqual(await from.releases.history());
});

test('a store with a history of its own is refused', async () => {
  await to.promoteNew('shell', 'other');
  await expect(copy()).rejects.toThrow('holds other releases');
  expect(await to.store.listReleases()).toHaveLength(1);
});
