import { latestRevision } from './latest-revision';

async function search(last, known) {
  let questions = 0;
  const exists = async (revision) => ((questions += 1), revision <= last);
  return { found: await latestRevision(exists, known), questions };
}

test('the last revision is found from any that is known', async () => {
  for (let last = 0; last < 40; last += 1) {
    for (let known = 0; known <= last; known += 1)
      expect((await search(last, known)).found).toBe(last);
  }
});

test('a hundred thousand revisions cost 33 questions at first, and one from then on', async () => {
  expect(await search(100_000, 0)).toEqual({ found: 100_000, questions: 33 });
  expect(await search(100_000, 100_000)).toEqual({ found: 100_000, questions: 1 });
});
