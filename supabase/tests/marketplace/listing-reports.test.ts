import { randomUUID } from 'node:crypto';
import { startPrivateBackend } from '../../testing';
import { checkViolation, permissionDenied, publish } from '../fixtures';
import { reviewsOf, saveReview, spendAllowance } from '../review-fixtures';

// Visitors share one allowance, which these tests use up.
let backend, visitor, owner, member, operator, listing_id, review_id;
beforeAll(async () => {
  backend = await startPrivateBackend();
  visitor = backend.anonymousClient();
  owner = await backend.confirmedUser({ metadata: { role: 'landlord' } });
  [member, operator] = [await backend.confirmedUser(), await backend.confirmedUser()];
  await backend.ownerQuery(`update public.user_roles set role = 'admin' where user_id = $1`, [
    operator.id,
  ]);
  listing_id = (await publish(owner)).id;
  await saveReview(member.client, listing_id).throwOnError();
  review_id = (await reviewsOf(listing_id, visitor)).reviews[0].id;
});
beforeEach(() => backend.ownerQuery('truncate public.reports, private.rate_uses'));
afterAll(() => backend.stop());

const report = (client, changes = {}) =>
  client.rpc('send_report', { request_key: randomUUID(), listing_id, reason: 'scam', ...changes });
const stored = async ({ client } = operator) =>
  (await client.from('reports').select().order('id').throwOnError()).data;
const spend = (...use) => spendAllowance(...use, backend.ownerQuery);

test('anyone reports a listing or a review, and only admins read it', async () => {
  await report(visitor, { details: '' }).throwOnError();
  await report(owner.client, { review_id, reason: 'fake', details: 'Never came' }).throwOnError();

  expect(await stored()).toMatchObject([
    { property_id: listing_id, review_id: null, reporter_id: null, details: null, status: 'Open' },
    { review_id, reporter_id: owner.id, reason: 'fake', details: 'Never came' },
  ]);
  expect(await stored(owner)).toEqual([]);
  expect((await visitor.from('reports').select()).error.code).toBe(permissionDenied);
});

test('twenty taps at once make one report', async () => {
  const request_key = randomUUID();
  const taps = Array.from({ length: 20 }, () => report(member.client, { request_key }));

  expect((await Promise.all(taps)).filter(({ error }) => error)).toEqual([]);
  expect(await stored()).toHaveLength(1);
});

test('only an admin decides a report, and the database notes who', async () => {
  await report(visitor);
  const decide = ({ client }, status) => client.from('reports').update({ status }).gt('id', 0);

  await decide(owner, 'Dismissed');
  expect(await stored()).toMatchObject([{ status: 'Open' }]);
  await decide(operator, 'Upheld').throwOnError();
  expect(await stored()).toMatchObject([
    { decided_by: operator.id, decided_at: expect.any(String) },
  ]);
  await decide(operator, 'Open').throwOnError();
  expect(await stored()).toMatchObject([{ decided_by: null, decided_at: null }]);
});

test.each([
  ["a review's reason for a listing", { reason: 'fake' }],
  ['"other" without details', { reason: 'other' }],
  ['1,001 characters', { details: 'x'.repeat(1001) }],
])('%s is refused', async (_name, changes) => {
  expect((await report(visitor, changes)).error.code).toBe(checkViolation);
});

test("a draft, or another listing's review, cannot be reported", async () => {
  const [draft, other] = [await publish(owner, { status: 'Draft' }), await publish(owner)];

  expect((await report(visitor, { listing_id: draft.id })).error.message).toBe(
    'Property not found',
  );
  expect((await report(visitor, { listing_id: other.id, review_id })).status).toBe(404);
});

test('a suspended user cannot report', async () => {
  const { id, client } = await backend.confirmedUser();
  await backend.ownerQuery('update public.user_roles set suspended_at = now() where user_id = $1', [
    id,
  ]);

  expect((await report(client)).error.message).toMatch(/^Your account is suspended/);
});

test('a member reports ten times an hour', async () => {
  await spend('reports by user', member.id, 9);

  expect((await report(member.client)).error).toBeNull();
  expect((await report(member.client)).status).toBe(429);
});

test.each([
  ['reports by members about user', 30, () => [owner.id, member.client]],
  ['reports by visitors', 60, () => ['', visitor]],
  ['reports by visitors about user', 20, () => [owner.id, visitor]],
])('when %s reach %i, a sender is heard only twice', async (bucket, most, parties) => {
  const [key, sender] = parties();
  await spend(bucket, key, most);

  await report(sender).throwOnError();
  await report(sender).throwOnError();
  expect((await report(sender)).status).toBe(429);
});
