import { randomUUID } from 'node:crypto';
import { notificationsOf, ownerQuery, queuedMailsTo, runJob, confirmedUser } from '../../testing';
import { booked, forgetBookings, passTimeUntil, stored } from '../booking-fixtures';
import {
  landlord,
  listingPage,
  moderate,
  placeId,
  publish,
  suspend,
  titlesFound,
  uniqueWord,
} from '../fixtures';

let owner, seeker;

beforeAll(async () => {
  [owner, seeker] = [await landlord(), await confirmedUser()];
});
afterEach(async () => {
  await ownerQuery('delete from public.properties where owner_id = $1', [owner.id]);
  await forgetBookings(owner, seeker);
});

const call = async (name, values = {}) =>
  (await owner.client.rpc(name, values).throwOnError()).data;
const ownPage = (values = {}) =>
  call('own_listings_page', { search: '', show: 'all', page: 1, ...values });
const column = async (name, values) =>
  (await ownPage(values)).listings.map((listing) => listing[name]);
const mark = (new_status, ...listings) =>
  call('set_listing_status', {
    new_status,
    seen: Object.fromEntries(listings.map(({ id, status }) => [id, status])),
  });
const confirm = (...listings) =>
  call('confirm_listings', { listing_ids: listings.map(({ id }) => id) });
const age = ({ id }, span) =>
  ownerQuery('update public.properties set confirmed_at = now() - $2::interval where id = $1', [
    id,
    span,
  ]);
const addMany = (count, days = 0) =>
  ownerQuery(
    `insert into public.properties (owner_id, title, status, confirmed_at)
     select $1, 'Flat ' || n, 'Available', now() - $3::integer * interval '1 day'
     from generate_series(1, $2::integer) as n`,
    [owner.id, count, days],
  );
const subjects = async () => (await queuedMailsTo(owner.email)).map(({ subject }) => subject);

describe('My Properties', () => {
  test('pages by twenty, newest first, and a page past the end is the last', async () => {
    await addMany(21);
    expect(await ownPage()).toMatchObject({ total: 21, pageCount: 2, listings: { length: 20 } });
    expect(await ownPage({ page: 99 })).toMatchObject({ page: 2, listings: [{ title: 'Flat 1' }] });
    expect(
      Object.keys(await call('own_listing_statuses', { search: '', show: 'all' })),
    ).toHaveLength(21);
  });

  test('searches title, reference and place, and counts each filter within the search', async () => {
    await publish(owner, {
      title: 'Ɔdɔ villa',
      reference: 'AB-12',
      place_id: await placeId('osu'),
    });
    await publish(owner, { title: 'Town villa', status: 'Under Offer', location: 'Near the mall' });
    await publish(owner, { title: 'Shop', status: 'Draft' });

    for (const search of ['odo', 'ab-12', 'OSU vil']) {
      expect(await column('title', { search })).toEqual(['Ɔdɔ villa']);
    }
    expect(await column('title', { search: 'mall' })).toEqual(['Town villa']);
    expect(await column('title', { search: 'v_lla%x' })).toEqual([]);
    expect(await column('title', { show: 'draft' })).toEqual(['Shop']);
    expect((await ownPage({ search: 'villa' })).counts).toEqual({
      all: 2,
      available: 1,
      'under-offer': 1,
    });
  });

  test('counts the favourites, enquiries and bookings of each listing', async () => {
    const { property_id } = await booked(seeker, owner);
    await publish(owner);
    await seeker.client.from('favorites').insert({ property_id }).throwOnError();
    for (const message of ['Is there water?', 'Is there parking?']) {
      const words = { name: 'Ama', email: seeker.email, subject: 'A question', message };
      await seeker.client
        .rpc('send_enquiry', { ...words, property_id, request_key: randomUUID() })
        .throwOnError();
    }

    expect((await ownPage()).listings).toMatchObject([
      { favorites: 0, enquiries: 0, bookings: 0 },
      { favorites: 1, enquiries: 2, bookings: 1 },
    ]);
    expect(await call('lister_counts')).toEqual({ listings: 2, unconfirmed: 0, requests: 1 });
  });
});

describe('statuses', () => {
  test('"Let or Sold" fits each deal, and a retry answers the same', async () => {
    const listings = [await publish(owner), await publish(owner, { listing_type: 'For Rent' })];
    expect(await mark('Let or Sold', ...listings)).toBe(2);
    expect(await mark('Let or Sold', ...listings)).toBe(2);
    expect(await column('status')).toEqual(['Let', 'Sold']);
  });

  test("a stale page neither undoes a colleague's change nor confirms what is sold", async () => {
    const listing = await publish(owner, { status: 'Under Offer' });
    await mark('Let or Sold', listing);
    expect([await mark('Available', listing), await confirm(listing)]).toEqual([0, 0]);
    expect(await column('status')).toEqual(['Sold']);
  });

  test('incomplete drafts are left out, and the rest are published', async () => {
    const kinds = [{}, { listing_type: 'For Rent', price: 100 }, { listing_type: 'For Lease' }];
    const drafts = [];
    for (const kind of kinds) drafts.push(await publish(owner, { status: 'Draft', ...kind }));

    expect(await mark('Available', ...drafts)).toBe(1);
    expect(await column('status')).toEqual(['Draft', 'Draft', 'Available']);
    expect(await column('isComplete')).toEqual([false, false, true]);
  });

  test('going back to draft cancels viewings too', async () => {
    const { id, property_id } = await booked(seeker, owner);
    await mark('Draft', { id: property_id, status: 'Available' });
    expect((await stored(id)).status).toBe('Cancelled');
  });

  test("deleting spares what is public, and names only the listing's own files", async () => {
    const [kept, gone] = [await publish(owner), await publish(owner, { status: 'Withdrawn' })];
    const card_path = `${owner.id}/${gone.id}/card.webp`;
    const photo = {
      property_id: gone.id,
      card_path,
      full_path: `${owner.id}/shared.webp`,
      sort_order: 0,
    };
    await owner.client.from('property_photos').insert(photo).throwOnError();

    expect(await call('delete_listings', { listing_ids: [kept.id, gone.id] })).toEqual({
      count: 1,
      files: { 'listing-photos': [card_path] },
    });
    expect(await column('id')).toEqual([kept.id]);
  });
});

describe('still available', () => {
  const remind = () => runJob('private.remind_listers');

  test('each confirmation is followed by one reminder at 30 days and one notice at 60', async () => {
    const listing = await publish(owner, { title: 'Blue house' });
    await age(listing, '29 days 23 hours');
    await remind();
    expect(await subjects()).toEqual([]);

    for (const span of ['30 days', '60 days', '30 days']) {
      await age(listing, span);
      await remind();
      await remind();
    }
    const link = expect.stringMatching(/^\/available\?token=\w{16}$/);
    const body = expect.stringContaining('> Blue house');
    const reminder = {
      subject: 'Is your listing still available?',
      topic: 'listing_reminders',
      link,
      body,
    };
    expect(await queuedMailsTo(owner.email)).toMatchObject([
      reminder,
      { subject: 'Your listing has left search', topic: null, link, body },
      reminder,
    ]);
    expect(await notificationsOf(owner.id)).toMatchObject(
      ['due', 'overdue', 'due'].map((kind) => ({ type: `listings_${kind}`, link })),
    );
  });

  test('many listings make one mail, which names ten', async () => {
    await addMany(12, 31);
    await remind();
    expect(await queuedMailsTo(owner.email)).toMatchObject([
      {
        subject: 'Are 12 of your listings still available?',
        body: expect.stringMatching(/Flat 10\n\nAnd 2 more\.$/),
      },
    ]);
  });

  test('at 60 days it leaves search, an edit does not bring it back, and confirming does', async () => {
    const search = uniqueWord();
    const listing = await publish(owner, { title: search });
    async function foundAfter(span) {
      await age(listing, span);
      await runJob('private.drop_overdue_listings');
      return titlesFound({ search });
    }

    expect(await foundAfter('59 days 23 hours')).toEqual([search]);
    expect(await foundAfter('60 days')).toEqual([]);
    expect(await column('freshness', { show: 'unconfirmed' })).toEqual(['overdue']);
    expect(await listingPage(listing.id)).toMatchObject({ found: true });
    await owner.client
      .from('properties')
      .update({ price: 100 })
      .eq('id', listing.id)
      .throwOnError();
    expect(await titlesFound({ search })).toEqual([]);

    expect(await confirm(listing)).toBe(1);
    expect(await titlesFound({ search })).toEqual([search]);

    await foundAfter('90 days');
    await mark('Under Offer', listing);
    expect(await titlesFound({ search })).toEqual([search]);
  });

  test('samples stay, and nobody is asked about what is sold or hidden', async () => {
    const search = uniqueWord();
    const [sample, sold, hidden] = [
      await publish(owner, { title: search }),
      await publish(owner, { status: 'Sold' }),
      await publish(owner),
    ];
    await ownerQuery('update public.properties set is_sample = true where id = $1', [sample.id]);
    await moderate(hidden.id, { is_hidden: true });
    for (const listing of [sample, sold, hidden]) await age(listing, '400 days');

    await remind();
    expect(await titlesFound({ search })).toEqual([search]);
    expect(await subjects()).toEqual([]);
    expect(await column('id', { show: 'unconfirmed' })).toEqual([]);
    expect(await column('moderation')).toMatchObject([{ state: 'hidden' }, null, null]);
  });

  test('a suspended lister is not reminded, and is told why they cannot confirm', async () => {
    const suspended = await landlord();
    const listing = await publish(suspended);
    await Promise.all([age(listing, '31 days'), suspend(suspended)]);
    await remind();

    const { error } = await suspended.client.rpc('confirm_listings', { listing_ids: [listing.id] });
    expect(error.message).toMatch(/^Your account is suspended/);
    expect(await notificationsOf(suspended.id)).toEqual([]);
  });
});

describe('Viewings', () => {
  const shown = async (show, listing_id) =>
    (await call('viewings_page', { show, page: 1, listing_id })).bookings.map(({ id }) => id);

  test('requests come first, one that has begun stays, and an overdue request is past', async () => {
    const begun = await booked(seeker, owner);
    await call('confirm_booking', { booking_id: begun.id });
    await passTimeUntil(begun.id, 'start_date', '-10 minutes');
    const [request, overdue] = [await booked(seeker, owner), await booked(seeker, owner)];
    await passTimeUntil(overdue.id, 'answer_by', '-1 minute');

    expect(await shown('upcoming')).toEqual([request.id, begun.id]);
    expect(await shown('upcoming', begun.property_id)).toEqual([begun.id]);
    expect(await shown('requests')).toEqual([request.id]);
    expect(await shown('past')).toEqual([overdue.id]);
  });

  test("the week is the lister's own hours over the default ones", async () => {
    const closed = { weekday: 6, opens_at: null, closes_at: null };
    const late = { weekday: 7, opens_at: '22:30', closes_at: '24:00' };
    await owner.client.from('viewing_hours').upsert([closed, late]).throwOnError();

    const usual = [1, 2, 3, 4, 5].map((weekday) => ({
      weekday,
      opens_at: '09:00',
      closes_at: '17:00',
    }));
    expect(await call('own_viewing_hours')).toEqual([...usual, closed, late]);
    await owner.client.from('viewing_hours').delete().gte('weekday', 6).throwOnError();
  });
});
