import { testStore } from '../testing/test-store';

let site;
beforeAll(async () => {
  site = testStore();
  await site.promoteNew('mortgage', 'a');
  await site.promoteNew('mortgage', 'b');
  for (let index = 0; index < 10; index += 1) await site.promoteNew('content', `r${index}`);
  await site.releases.rollback('mortgage');
});
afterAll(() => site.folder.remove());

const revisions = (entries) => entries.map(({ revision }) => revision);

test('history says who did what, latest first, a page at a time', async () => {
  expect(await site.releases.history({ limit: 1 })).toEqual([
    {
      revision: 13,
      at: expect.any(String),
      by: 'ama@example.com',
      action: 'rollback',
      app: 'mortgage',
      release: 'a',
      from: 'b',
    },
  ]);
  expect(revisions(await site.releases.history({ before: 4 }))).toEqual([3, 2, 1]);
});

test("one app's history does not read through everyone else's", async () => {
  const read = [];
  const readRevision = (revision) => (read.push(revision), site.store.readRevision(revision));
  const entries = await site.operate({ ...site.store, readRevision }).history({ app: 'mortgage' });

  expect(revisions(entries)).toEqual([13, 2, 1]);
  expect(read).toEqual([13, 12, 2, 1]);
});

test.each([{ limit: 0 }, { limit: 501 }, { before: -1 }])('%j is not valid', async (options) => {
  await expect(site.releases.history(options)).rejects.toMatchObject({ kind: 'invalid' });
});
