import { anonymousClient, notificationsOf, ownerQuery, confirmedUser } from '../../testing';
import {
  admin,
  checkViolation,
  landlord,
  moderate,
  permissionDenied,
  publish,
  suspend,
} from '../fixtures';
import { reviewsOf, saveReview, spendAllowance } from '../review-fixtures';

let owner, operator, author, id;
beforeAll(async () => {
  [owner, operator] = await Promise.all([landlord(), admin()]);
  author = await confirmedUser({ metadata: { full_name: 'Ɛfua Sample' } });
});
beforeEach(async () => {
  ({ id } = await publish(owner));
  await ownerQuery('delete from private.rate_uses where strpos(key, $1) > 0', [author.id]);
});

const setHidden = (client, is_hidden) =>
  client.from('reviews').update({ is_hidden }).eq('property_id', id);
const remove = ({ client }) => client.rpc('remove_review', { listing_id: id });

test('a review shows a display name, and nothing of the account', async () => {
  await saveReview(author.client, id, 5, '<b>"Fine"</b> 🏠').throwOnError();
  await saveReview(operator.client, id, 2).throwOnError();
  const page = await reviewsOf(id);

  expect(page).toMatchObject({ total: 2, average: 3.5, own: null, isPublic: true });
  expect(page.reviews).toMatchObject([
    { author: 'A member', rating: 2 },
    {
      author: 'Ɛfua Sample',
      rating: 5,
      text: '<b>"Fine"</b> 🏠',
      isEdited: false,
      isSample: false,
    },
  ]);
  expect(JSON.stringify(page)).not.toMatch(new RegExp(`example\\.com|${author.id}`));
  expect((await anonymousClient().from('reviews').select()).error.code).toBe(permissionDenied);
  expect((await owner.client.from('reviews').select()).data).toEqual([]);
});

test('reviews come five to a page, newest first, and a page out of range gives the nearest', async () => {
  await ownerQuery(
    `insert into public.reviews (property_id, rating, review_text, created_at)
     select $1, 3, age::text, now() - age * interval '1 day' from generate_series(1, 7) as age`,
    [id],
  );
  const texts = async (page) =>
    (await reviewsOf(id, undefined, page)).reviews.map(({ text }) => text).join('');

  expect(await Promise.all([1, 2, 0, 2e9].map(texts))).toEqual(['12345', '67', '12345', '67']);
  expect(await reviewsOf(id, undefined, 9)).toMatchObject({ page: 2, pageCount: 2, total: 7 });
});

test('twenty taps at once make one review and one notification', async () => {
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => saveReview(author.client, id)),
  );

  expect(answers.filter(({ error }) => error)).toEqual([]);
  expect((await reviewsOf(id)).reviews).toMatchObject([{ isEdited: false }]);
  const told = (await notificationsOf(owner.id)).filter(
    ({ metadata }) => metadata.property_id === id,
  );
  expect(told).toMatchObject([
    { message: 'New 4-star review of A house', link: `/properties/${id}#reviews` },
  ]);
});

test('only its author changes or removes a review', async () => {
  await saveReview(author.client, id);
  await saveReview(author.client, id, 1, 'Changed');
  await remove(owner).throwOnError();
  const forged = await operator.client.from('reviews').update({ rating: 5 }).eq('property_id', id);

  expect(forged.error.code).toBe(permissionDenied);
  expect(await reviewsOf(id, author.client)).toMatchObject({
    total: 1,
    own: { rating: 1, text: 'Changed', isEdited: true },
  });
  await remove(author).throwOnError();
  expect(await reviewsOf(id, author.client)).toMatchObject({ total: 0, average: null, own: null });
});

test.each([
  ['no stars', 0, 'Good'],
  ['six stars', 6, 'Good'],
  ['blank text', 3, ' \n'],
  ['2,001 characters', 3, 'x'.repeat(2001)],
])('a review with %s is refused', async (_name, rating, text) => {
  expect((await saveReview(author.client, id, rating, text)).error.code).toBe(checkViolation);
});

test('a visitor, the lister and a suspended user cannot review', async () => {
  const suspended = await confirmedUser();
  await suspend(suspended);
  const refusal = async (client) => (await saveReview(client, id)).error;

  expect((await refusal(anonymousClient())).code).toBe(permissionDenied);
  expect((await refusal(owner.client)).message).toBe('You cannot review your own listing.');
  expect((await refusal(suspended.client)).message).toMatch(/^Your account is suspended/);
  expect((await reviewsOf(id, owner.client)).isOwnListing).toBe(true);
});

test('a listing that is not public takes no review, and reads as one that does not exist', async () => {
  await saveReview(author.client, id);
  await moderate(id, { is_hidden: true });

  expect((await saveReview(author.client, id, 1)).error.message).toBe('Property not found');
  expect(await reviewsOf(id)).toEqual(await reviewsOf(-1));
  expect(await reviewsOf(id, owner.client)).toMatchObject({ total: 1, isPublic: false });
});

test('a hidden review stays hidden through edits and reposting, until an admin restores it', async () => {
  await saveReview(author.client, id);
  await setHidden(operator.client, true).throwOnError();
  await setHidden(author.client, false);
  await saveReview(author.client, id, 1).throwOnError();
  expect((await reviewsOf(id)).total).toBe(0);

  await remove(author).throwOnError();
  await saveReview(author.client, id).throwOnError();
  expect(await reviewsOf(id, author.client)).toMatchObject({ total: 0, own: { isHidden: true } });

  await setHidden(operator.client, false).throwOnError();
  await setHidden(owner.client, true);
  expect((await reviewsOf(id)).total).toBe(1);
});

test('a user saves ten times an hour', async () => {
  for (let count = 1; count <= 10; count += 1) {
    await saveReview(author.client, id, 4, `Version ${count}`).throwOnError();
  }

  expect((await saveReview(author.client, id, 4, 'Version 11')).status).toBe(429);
  expect((await reviewsOf(id)).reviews).toMatchObject([{ text: 'Version 10' }]);
});

test('a flood of reviews of one lister leaves each member two', async () => {
  const lister = await landlord();
  await spendAllowance('reviews to lister', lister.id, 50);
  const review = async ({ client }) => (await saveReview(client, (await publish(lister)).id)).error;

  expect([await review(author), await review(author)]).toEqual([null, null]);
  expect((await review(author)).code).toBe('PT429');
  expect(await review(operator)).toBeNull();
});

test("an agent's rating is the mean of the shown reviews of all their listings", async () => {
  const agent = await landlord();
  await agent.client.from('agents').insert({ name: 'An Agent' }).throwOnError();
  const [kept, withdrawn] = [await publish(agent), await publish(agent, { status: 'Withdrawn' })];
  await ownerQuery(
    `insert into public.reviews (property_id, rating, review_text, is_hidden)
     values ($1, 5, 'a', false), ($2, 2, 'b', false), ($1, 1, 'c', true)`,
    [kept.id, withdrawn.id],
  );

  expect(
    await ownerQuery(
      'select rating::float, review_count from private.agent_ratings where agent_id = $1',
      [kept.agent_id],
    ),
  ).toEqual([{ rating: 3.5, review_count: 2 }]);
});
