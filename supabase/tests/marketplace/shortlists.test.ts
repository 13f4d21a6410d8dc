import { anonymousClient, ownerQuery, confirmedUser } from '../../testing';
import { landlord, listingPage, moderate, permissionDenied, publish, suspend } from '../fixtures';

let owner, other;
beforeAll(async () => {
  [owner, other] = await Promise.all([landlord(), confirmedUser()]);
});

/** Let, so that they are public and yet in no other test's search. */
async function manyListings(count: number) {
  const rows = await ownerQuery<{ id: number }>(
    `insert into public.properties (owner_id, title, status)
     select $1, 'A house', 'Let' from generate_series(1, $2::integer)
     returning id::integer`,
    [owner.id, count],
  );
  return rows.map(({ id }) => id);
}

describe.each(['favorites', 'saved_properties'])('%s', (list) => {
  const add = ({ client }, ...ids) =>
    client.from(list).upsert(
      ids.map((id) => ({ property_id: id })),
      { onConflict: 'user_id,property_id', ignoreDuplicates: true },
    );
  const idsOf = async ({ client }) =>
    (await client.rpc('shortlisted_ids', undefined, { get: true }).throwOnError()).data[list];
  const pageOf = async ({ client }, page = 1) =>
    (await client.rpc('shortlist_page', { list, page }, { get: true }).throwOnError()).data;

  test('holds a listing once however often it is added, for its user alone', async () => {
    const [user, { id }] = await Promise.all([confirmedUser(), publish(owner)]);
    const answers = await Promise.all([add(user, id), add(user, id)]);
    expect(answers.map(({ error }) => error)).toEqual([null, null]);

    await other.client.from(list).delete().eq('property_id', id);
    expect(await idsOf(user)).toEqual([id]);
    expect(await idsOf(other)).toEqual([]);
    expect((await pageOf(other)).total).toBe(0);
    expect((await owner.client.from(list).select()).data).toEqual([]);

    await user.client.from(list).delete().eq('property_id', id);
    expect(await idsOf(user)).toEqual([]);
  });

  test("refuses a visitor, a suspended user, a draft and another user's name", async () => {
    const [suspended, open, draft] = await Promise.all([
      confirmedUser(),
      publish(owner),
      publish(owner, { status: 'Draft' }),
    ]);
    await suspend(suspended);
    const answers = await Promise.all([
      add(suspended, open.id),
      add({ client: anonymousClient() }, open.id),
      add(other, draft.id),
      add(other, 2 ** 50),
      other.client.from(list).insert({ user_id: owner.id, property_id: open.id }),
    ]);
    expect(answers.map(({ error }) => error?.code)).toEqual([
      'PT403',
      ...Array(4).fill(permissionDenied),
    ]);
  });

  test('gives only the id of a listing that is no longer public', async () => {
    const [user, ids] = await Promise.all([confirmedUser(), manyListings(3)]);
    await add(user, ...ids).throwOnError();
    await owner.client.from('properties').update({ status: 'Draft' }).eq('id', ids[0]);
    await moderate(ids[1], { is_hidden: true });

    const page = await pageOf(user);
    expect(page.listings.map(({ id }) => id)).toEqual([ids[2]]);
    expect(new Set(page.unlistedIds)).toEqual(new Set(ids.slice(0, 2)));
  });

  test('holds 200, newest first in pages of twelve, and says why it takes no more', async () => {
    const [user, [extra, ...ids]] = await Promise.all([confirmedUser(), manyListings(201)]);
    await add(user, ...ids).throwOnError();

    expect((await add(user, extra)).error.message).toBe(
      'This list holds up to 200 properties. Remove one to add another.',
    );
    expect((await add(user, ids[0])).error).toBeNull();
    const [first, last] = await Promise.all([pageOf(user, -3), pageOf(user, 99)]);
    expect(first.listings.map(({ id }) => id)).toEqual(ids.slice(-12).reverse());
    expect(last).toMatchObject({ total: 200, page: 17, pageCount: 17 });
    expect(last.listings.map(({ id }) => id)).toEqual(ids.slice(0, 8).reverse());
  });

  test('tells its user alone of each change, and still goes with their account', async () => {
    const [user, [id, kept]] = await Promise.all([confirmedUser(), manyListings(2)]);
    const changes = async ({ client }) => (await client.from('list_changes').select()).data;
    await add(user, id, kept).throwOnError();
    const [added] = await changes(user);
    await owner.client.from('properties').delete().eq('id', id).throwOnError();
    const [removed] = await changes(user);
    expect(removed.changed_at > added.changed_at).toBe(true);

    const published = await ownerQuery(
      `select tablename from pg_publication_tables where tablename in ($1, 'list_changes')`,
      [list],
    );
    expect(published).toEqual([{ tablename: 'list_changes' }]);

    await ownerQuery('delete from auth.users where id = $1', [user.id]);
    expect(
      await ownerQuery('select from public.list_changes where user_id = $1', [user.id]),
    ).toEqual([]);
  });
});

test("a change to a watched listing touches its saver's row of changes", async () => {
  const [user, { id }] = await Promise.all([confirmedUser(), publish(owner, { price: 900_000 })]);
  await user.client.from('saved_properties').insert({ property_id: id }).throwOnError();
  const changedAt = async () =>
    (await user.client.from('list_changes').select()).data[0].changed_at;

  for (const change of [{ price: 800_000 }, { status: 'Sold' }]) {
    const before = await changedAt();
    await owner.client.from('properties').update(change).eq('id', id).throwOnError();
    expect(await changedAt()).not.toBe(before);
  }
});

test('a card itemises the cash to move in, and keeps an unstated fee apart from a free one', async () => {
  const user = await confirmedUser();
  const { id } = await publish(owner, {
    listing_type: 'For Rent',
    price: 100_000,
    price_period: 'month',
    advance_months: 24,
    commission: 240_000,
    viewing_fee: 0,
  });
  await user.client.from('favorites').insert({ property_id: id });
  const { data } = await user.client.rpc('shortlist_page', { list: 'favorites' });

  const terms = {
    advanceMonths: 24,
    advance: 2_400_000,
    deposit: null,
    commission: 240_000,
    viewingFee: 0,
  };
  expect(data).toMatchObject({ listings: [{ cashToMoveIn: 2_640_000, terms }] });
  expect(await listingPage(id)).toMatchObject({ data: { terms } });
});
