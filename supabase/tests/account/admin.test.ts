import { randomUUID } from 'node:crypto';
import { startPrivateBackend } from '../../testing';
import { listingPage, publish, titlesFound, uniqueWord } from '../fixtures';
import { reviewsOf, saveReview } from '../review-fixtures';

// The settings, the places and the log are the whole site's.
let backend, visitor, admin, lister, member;
const newLister = () => backend.confirmedUser({ metadata: { role: 'landlord' } });
const operate = (name, values) => backend.serviceClient().rpc(name, values);

beforeAll(async () => {
  backend = await startPrivateBackend();
  visitor = backend.anonymousClient();
  admin = await backend.confirmedUser({ metadata: { full_name: 'Ama Admin' } });
  [lister, member] = [await newLister(), await backend.confirmedUser()];
  await operate('grant_admin', { address: admin.email }).throwOnError();
});
beforeEach(() =>
  backend.ownerQuery(`
    with settings as (update marketplace_settings set holds_unverified_listings = false),
      reports as (delete from reports),
      notices as (delete from notifications),
      uses as (delete from private.rate_uses)
    delete from admin_actions`),
);
afterAll(() => backend.stop());

const ask = async (name, values = {}) => (await admin.client.rpc(name, values).throwOnError()).data;
const refusal = async (name, values) => (await admin.client.rpc(name, values)).error?.message;
const logged = async () => (await ask('admin_log')).items.map(({ summary }) => summary).reverse();
const told = async ({ id }) => (await backend.notificationsOf(id)).map(({ message }) => message);
const isPublic = async ({ id }) => (await listingPage(id, visitor)).found;
const decide = ({ id }, decision, more = {}) =>
  ask('moderate_listing', { listing_id: id, decision, ...more });
const report = ({ id }, more = {}) =>
  visitor
    .rpc('send_report', { request_key: randomUUID(), listing_id: id, reason: 'scam', ...more })
    .throwOnError();

async function agentOf({ client }, licence_number, name = 'An Agent') {
  const added = client.from('agents').insert({ name, licence_number });
  const { id } = (await added.select('id').single().throwOnError()).data;
  return { agent: id, checked_name: name, checked_licence: licence_number };
}

describe('reports', () => {
  test('hiding a listing upholds its reports and tells its lister why, once', async () => {
    const listing = await publish(lister, { title: 'Too good' });
    await report(listing);
    await report(listing, { details: 'Fee first' });
    expect(await told(admin)).toEqual(['New reports are waiting']);
    expect((await ask('admin_reports')).items).toMatchObject([
      { count: 2, review: null, reports: [{ details: 'Fee first', reporter: null }, {}] },
    ]);

    expect(await decide(listing, 'hide', { reason: ' A\nscam ' })).toBe(1);
    expect(await decide(listing, 'hide')).toBe(0);

    expect(await isPublic(listing)).toBe(false);
    expect((await ask('admin_reports')).total).toBe(0);
    expect((await listingPage(listing.id, lister.client)).data.moderation).toEqual({
      state: 'hidden',
      reason: 'A scam',
    });
    expect(await told(lister)).toEqual([
      'An admin has hidden your listing “Too good”. Reason: A scam',
    ]);

    await decide(listing, 'restore');
    expect(await isPublic(listing)).toBe(true);
    expect(await logged()).toEqual([
      'Hid listing “Too good”',
      ...Array(2).fill('Upheld a report about “Too good”'),
      'Restored listing “Too good”',
    ]);
  });

  test('dismissing leaves open a report that came later, and those about a review', async () => {
    const listing = await publish(lister, { title: 'Reviewed' });
    await saveReview(member.client, listing.id).throwOnError();
    const review = (await reviewsOf(listing.id, visitor)).reviews[0].id;
    await report(listing, { review_id: review, reason: 'fake' });
    await report(listing);
    const seen = (await ask('admin_reports')).items.find((item) => !item.review);
    await report(listing, { details: 'Later' });

    await ask('dismiss_reports', { latest_report: seen.id });
    await ask('moderate_review', { review, hidden: true });

    expect((await ask('admin_reports')).items).toMatchObject([{ reports: [{ details: 'Later' }] }]);
    expect((await reviewsOf(listing.id, visitor)).total).toBe(0);
    await ask('moderate_review', { review, hidden: false });
    expect((await reviewsOf(listing.id, visitor)).total).toBe(1);
    expect(await told(member)).toHaveLength(2);
  });
});

describe('approval', () => {
  const hold = (holds_unverified_listings) =>
    admin.client
      .from('marketplace_settings')
      .update({ holds_unverified_listings })
      .eq('id', true)
      .throwOnError();
  const queue = async ({ id }) =>
    (await ask('admin_listings', { show: 'held', lister: id })).items.map(({ title }) => title);
  const setStatus = ({ client }, { id }, status) =>
    client.from('properties').update({ status }).eq('id', id).throwOnError();

  test('a new listing waits, whatever its lister does, until it is approved', async () => {
    const [search, owner] = [uniqueWord(), await newLister()];
    const earlier = await publish(owner);
    const listing = await publish(owner, { title: search, status: 'Draft' });
    await hold(true);
    for (const status of ['Available', 'Withdrawn', 'Available']) {
      await setStatus(owner, listing, status);
      await setStatus(owner, earlier, status);
    }

    expect([await isPublic(earlier), await isPublic(listing)]).toEqual([true, false]);
    expect(await titlesFound({ search }, visitor)).toEqual([]);
    expect(await told(admin)).toEqual(['Listings are waiting for approval']);
    await hold(false);
    expect(await queue(owner)).toEqual([search]);

    const before = (await listingPage(listing.id, owner.client)).data;
    await decide(listing, 'approve');
    const after = (await listingPage(listing.id, owner.client)).data;
    expect([before.moderation.state, after.moderation]).toEqual(['held', null]);
    expect(after.publishedAt > before.publishedAt).toBe(true);
    expect(await titlesFound({ search }, visitor)).toEqual([search]);
    expect(await logged()).toEqual([
      "Turned on approval of unverified listers' listings",
      "Turned off approval of unverified listers' listings",
      `Approved listing “${search}”`,
    ]);
  });

  test("approving a lister's whole queue spares what was refused, and other listers'", async () => {
    const owner = await newLister();
    await hold(true);
    const [refused, first] = [await publish(owner), await publish(owner, { title: 'First' })];
    await publish(owner, { title: 'Second' });
    const others = await publish(lister);
    await decide(refused, 'refuse');
    expect(await queue(owner)).toEqual(['First', 'Second']);

    expect(await decide(first, 'approve', { whole_lister: true })).toBe(2);

    expect([await isPublic(refused), await isPublic(others)]).toEqual([false, false]);
    expect(await told(owner)).toContain('An admin has approved 2 of your listings');
  });

  test('verified agents and admins are not held', async () => {
    const owner = await newLister();
    await ask('verify_agent', await agentOf(owner, uniqueWord()));
    await hold(true);

    expect(await isPublic(await publish(owner))).toBe(true);
    expect(await isPublic(await publish(admin))).toBe(true);
  });
});

test('a featured listing is on the home page, and only one in search can be featured', async () => {
  const [listing, sold] = [await publish(lister), await publish(lister, { status: 'Sold' })];
  await publish(lister);
  await ask('feature_listing', { listing_id: listing.id, featured: true });

  expect((await ask('home_page')).data.featured[0]).toMatchObject({ id: listing.id });
  expect(await refusal('feature_listing', { listing_id: sold.id, featured: true })).toBe(
    'Only a listing that is in search can be featured.',
  );
  await ask('feature_listing', { listing_id: listing.id, featured: false });
  expect((await ask('admin_listings', { show: 'featured' })).items).toEqual([]);
});

test('an agent is verified only for the name and the licence that were checked', async () => {
  const first = await agentOf(await newLister(), 'REAC/77', 'Esi First');
  const second = await agentOf(await newLister(), 'reac 77');

  expect(await refusal('verify_agent', { ...first, checked_name: 'Old' })).toMatch(/just changed/);
  expect(await refusal('verify_agent', { ...first, checked_licence: '-' })).toMatch(/needs a lic/);
  await ask('verify_agent', first);
  expect(await refusal('verify_agent', second)).toMatch(/already verified for Esi First/);
  expect((await ask('admin_agents', { show: 'verified', search: 'esi' })).total).toBe(1);

  await ask('unverify_agent', { agent: first.agent });
  await ask('verify_agent', second);
  expect((await logged()).slice(0, 2)).toEqual([
    'Verified agent “Esi First, REAC/77”',
    'Removed the verification of agent “Esi First, REAC/77”',
  ]);
});

describe('users', () => {
  test('a suspension stops writes at once, and lifting it allows them again', async () => {
    const user = await newLister();
    await ask('set_user_suspension', { account: user.id, suspended: true, reason: 'Fraud' });

    await expect(publish(user)).rejects.toThrow('Your account is suspended');
    expect(await told(user)).toEqual(['Your account is suspended. Reason: Fraud']);
    expect((await ask('admin_users', { show: 'suspended' })).items).toMatchObject([
      { email: user.email, suspensionReason: 'Fraud' },
    ]);

    await ask('set_user_suspension', { account: user.id, suspended: false });
    await publish(user);
    await ask('set_user_role', { account: user.id, new_role: 'user' });
    expect((await ask('admin_log', { search: 'ROLE ama' })).items).toMatchObject([
      { adminName: 'Ama Admin', changes: { role: ['landlord', 'user'] } },
    ]);
  });

  test('an admin cannot demote or suspend themselves, and a suspended one has no power', async () => {
    const own = /Another admin must/;
    expect(await refusal('set_user_role', { account: admin.id, new_role: 'user' })).toMatch(own);
    expect(await refusal('set_user_suspension', { account: admin.id, suspended: true })).toMatch(
      own,
    );

    const other = await backend.confirmedUser();
    await ask('set_user_role', { account: other.id, new_role: 'admin' });
    await ask('set_user_suspension', { account: other.id, suspended: true });
    const lifted = other.client.rpc('set_user_suspension', { account: other.id, suspended: false });
    expect((await lifted).error.code).toBe('PT403');
  });

  test('an unconfirmed address is never made an admin', async () => {
    const { id, email } = await backend.confirmedUser();
    await backend.ownerQuery('update auth.users set email_confirmed_at = null where id = $1', [id]);

    expect(await refusal('set_user_role', { account: id, new_role: 'admin' })).toMatch(/confirm/);
    expect((await operate('grant_admin', { address: email })).error.message).toMatch(/confirm/);
  });
});

describe('places', () => {
  const find = async (search) => (await ask('admin_places', { search })).items[0];
  const inAccra = async (fields) => {
    const { id, regionId } = await find('Accra');
    return { fields: { kind: 'neighbourhood', city_id: id, region_id: regionId, ...fields } };
  };

  test('a new spelling claims the listings that use it, and renaming keeps the link', async () => {
    await publish(lister, { title: 'By the lagoon', location: 'Near Kpeshi-Side' });
    const found = () => titlesFound({ location: 'kpeshie-bank' }, visitor);
    await ask('save_place', await inAccra({ name: 'Kpeshie Bank' }));
    const { id, listingCount } = await find('Kpeshie Bank');
    expect(listingCount).toBe(0);

    const spellings = [' Kpeshi Side', 'kpeshi side', '', 'Kpeshie Shore'];
    await ask('save_place', await inAccra({ id, name: 'Kpeshie Shore', spellings }));

    expect(await find('kpeshi side')).toMatchObject({
      spellings: ['Kpeshi Side'],
      listingCount: 1,
    });
    expect(await found()).toEqual(['By the lagoon']);
    await ask('remove_place', { place: id });
    expect(
      await backend.ownerQuery(`select from private.search_entries where place_id = ${id}`),
    ).toEqual([]);
  });

  test.each([
    [{ name: '—' }, 'A place needs a name.'],
    [{ name: 'New', spellings: ['OSU'] }, '“OSU” already means Osu.'],
    [{ name: 'New', city_id: null }, 'Please choose a city.'],
    [{ name: 'New', id: 999_999 }, 'This place has been removed.'],
  ])('%j is refused', async (fields, message) => {
    expect(await refusal('save_place', await inAccra(fields))).toBe(message);
  });

  test('a place in use stays', async () => {
    const place = (await find('Accra')).id;
    expect(await refusal('remove_place', { place })).toMatch(/cannot be removed/);
  });

  test('a list has twenty to a page, and a page past the end is the last', async () => {
    const [first, last] = [await ask('admin_places'), await ask('admin_places', { page: 999 })];

    expect(first.items).toHaveLength(20);
    expect(last.page).toBe(Math.ceil(first.total / 20));
  });
});

test('the log leaves out what changed nothing, and what an admin does as any member', async () => {
  const rate = () =>
    admin.client.from('exchange_rates').upsert({ currency: 'USD', cedis_per_unit: 12 });
  await rate().throwOnError();
  await rate().throwOnError();

  const { id } = await publish(lister);
  await saveReview(admin.client, id).throwOnError();
  const own = await publish(admin, { title: 'Own' });
  await ask('feature_listing', { listing_id: own.id, featured: true });
  await admin.client.from('properties').delete().eq('id', own.id).throwOnError();

  expect(await logged()).toEqual(['Added exchange rate “USD”', 'Featured listing “Own”']);
});

test("the log has announcements and answers to support, but not an answer's words", async () => {
  const said = (message) => ({ request_key: randomUUID(), message });
  const asked = await member.client.rpc('message_admin', said('Is it free?')).throwOnError();
  await ask('send_reply', { ...said('It costs nothing'), conversation_id: asked.data });
  await ask('publish_announcement', { ...said('For one hour'), title: 'Closed' });
  await ask('withdraw_announcement', {
    announcement: (await ask('list_announcements')).items[0].id,
  });

  expect(await logged()).toEqual([
    `Answered support message “#${asked.data}”`,
    'Published announcement “Closed”',
    'Withdrew announcement “Closed”',
  ]);
  expect(JSON.stringify(await ask('admin_log'))).not.toContain('It costs nothing');
});
