import { randomUUID } from 'node:crypto';
import { startPrivateBackend } from '../../testing';
import { request } from '../booking-fixtures';
import { listingPage, publish, titlesFound, uniqueWord } from '../fixtures';
import { reviewsOf, saveReview } from '../review-fixtures';

// The approval setting, the counts and the list of reports are the whole site's.
let backend, visitor, admin, seeker;
const newLister = () => backend.confirmedUser({ metadata: { role: 'landlord' } });

beforeAll(async () => {
  backend = await startPrivateBackend();
  visitor = backend.anonymousClient();
  [admin, seeker] = [await backend.confirmedUser(), await backend.confirmedUser()];
  await backend.serviceClient().rpc('grant_admin', { address: admin.email }).throwOnError();
});
afterAll(() => backend.stop());

const call = async ({ client }, name, values = {}) =>
  (await client.rpc(name, values).throwOnError()).data;
const look = (name, values) => call({ client: visitor }, name, values);
const told = async ({ id }) => (await backend.notificationsOf(id)).map(({ message }) => message);
const isPublic = async ({ id }) => (await listingPage(id, visitor)).found;
const standing = async ({ id }) => (await listingPage(id, admin.client)).data.moderation;
const decide = ({ id }, decision, reason) =>
  call(admin, 'moderate_listing', { listing_id: id, decision, reason });
const edit = ({ client }, { id }, changes) =>
  client.from('properties').update(changes).eq('id', id).throwOnError();
const insert = ({ client }, table, row) => client.from(table).insert(row).throwOnError();

describe('a suspended lister', () => {
  const search = uniqueWord();
  let lister, listing, agent;
  const setSuspended = (suspended) =>
    call(admin, 'set_user_suspension', { account: lister.id, suspended, reason: 'Fraud' });

  async function sightings() {
    const rows = async (table) => (await visitor.from(table).select()).data.length;
    const [property, agentId] = [String(listing.id), String(agent)];
    const { counts } = (await look('home_page')).data;
    return {
      search: (await titlesFound({ search }, visitor)).length,
      page: await isPublic(listing),
      tour: (await look('tour_page', { listing_id: property })).found,
      sitemap: (await look('listing_sitemap', { page: 1 })).entries.length,
      counted: counts.listings,
      verified: counts.verifiedAgents,
      shortlist: (await call(seeker, 'shortlist_page', { list: 'saved_properties' })).total,
      profile: (await look('agent_page', { agent: agentId })).found,
      contact: (await look('contact_page', { property: '', agent: agentId })).data.agent,
      consultation: (await look('appointment_page', { property: '', agent: agentId })).found,
      properties: await rows('properties'),
      agents: await rows('agents'),
      agentContacts: await rows('agent_contacts'),
    };
  }
  const whereSeen = async () =>
    Object.entries(await sightings()).flatMap(([place, seen]) => (seen ? [place] : []));

  beforeAll(async () => {
    lister = await newLister();
    const profile = { name: 'Kofi Agent', licence_number: 'L-1', phone: '+233000000001' };
    agent = await call(lister, 'save_agent_profile', { profile });
    await call(admin, 'verify_agent', {
      agent,
      checked_name: 'Kofi Agent',
      checked_licence: 'L-1',
    });
    listing = await publish(lister, { title: search });
    await insert(seeker, 'saved_properties', { property_id: listing.id });
  });
  afterEach(() => setSuspended(false));

  test('leaves the public site at once, and returns when the suspension is lifted', async () => {
    const everywhere = Object.keys(await sightings());
    await setSuspended(true);

    expect(await whereSeen()).toEqual([]);
    expect(await standing(listing)).toEqual({ state: 'suspended', reason: null });
    expect(await told(seeker)).toEqual([`“${search}” has been taken off the market.`]);

    await setSuspended(false);
    expect(await whereSeen()).toEqual(everywhere);
  });

  test('takes no enquiry, and loses the appointments on both sides', async () => {
    const other = await publish(admin, { title: 'Elsewhere' });
    await request(seeker, { property_id: listing.id }).throwOnError();
    const { data: booking_id } = await request(seeker, { agent_id: agent }).throwOnError();
    await call(lister, 'confirm_booking', { booking_id });
    await request(lister, { property_id: other.id }).throwOnError();
    await setSuspended(true);

    const { data: bookings } = await lister.client.from('bookings').select('status');
    expect(bookings).toEqual(Array(3).fill({ status: 'Cancelled' }));
    const mails = await backend.queuedMailsTo(seeker.email);
    const consultation = mails.find(({ subject }) => subject.startsWith('Cancelled: Consultation'));
    expect(consultation.body).toContain('The host cannot take appointments at present.');
    expect(consultation.body).not.toContain('property');

    const words = { name: 'Ama', email: 'a@example.com', subject: 'Hi', message: 'Is it free?' };
    for (const about of [{ property_id: listing.id }, { agent_id: agent }]) {
      const enquiry = { request_key: randomUUID(), ...words, ...about };
      expect((await visitor.rpc('send_enquiry', enquiry)).error.code).toBe('PT404');
    }
  });

  test('is given the reason when they write', async () => {
    await setSuspended(true);
    await expect(edit(lister, listing, { price: 1 })).rejects.toThrow(
      'Your account is suspended, so you cannot send or change anything. Reason: Fraud.',
    );
  });
});

describe('a reported or hidden listing', () => {
  const description =
    'Walled and gated, with a borehole, a fitted kitchen and parking for two cars';
  const scam = {
    reference: 'A-1',
    title: 'Lovely 3 bedroom house in Osu',
    description,
    bedrooms: 3,
    price: 50_000_000,
  };
  let lister;
  const remove = ({ id }) => lister.client.from('properties').delete().eq('id', id).throwOnError();
  const report = ({ id }, more) =>
    look('send_report', { request_key: randomUUID(), listing_id: id, reason: 'scam', ...more });
  const reported = async (show) => (await call(admin, 'admin_reports', { show })).items;

  beforeEach(async () => {
    lister = await newLister();
    await backend.ownerExecute(
      'delete from private.rate_uses; delete from reports; delete from private.flagged_listings',
    );
  });

  test('keeps its reports when it is deleted, and when its lister leaves', async () => {
    const listing = await publish(lister, scam);
    await saveReview(seeker.client, listing.id).throwOnError();
    const [review] = (await reviewsOf(listing.id, visitor)).reviews;
    await report(listing);
    await report(listing, { review_id: review.id, reason: 'fake' });
    const restored = await publish(lister, { title: 'Hidden by mistake' });
    for (const decision of ['hide', 'restore']) await decide(restored, decision);
    await edit(lister, listing, { title: 'Nothing to see' });
    await remove(listing);
    await call(lister, 'delete_my_account');

    const items = await reported('open');
    expect(items).toMatchObject([
      { listing: { title: scam.title, isDeleted: true, listerId: null }, reviewId: null },
      { reviewId: review.id, review: null },
    ]);
    await call(admin, 'moderate_deleted_listing', { listing_id: listing.id, hidden: true });
    await call(admin, 'dismiss_reports', { latest_report: items[1].id });
    expect(await reported('open')).toEqual([]);
    expect(await backend.ownerQuery('select id::integer from private.flagged_listings')).toEqual([
      { id: listing.id },
    ]);
  });

  test('waits for an admin when it comes back under another account', async () => {
    const [honest, newcomer] = [await newLister(), await newLister()];
    const original = await publish(honest, scam);
    await decide(await publish(lister, scam), 'hide');
    await call(lister, 'delete_my_account');

    const copy = await publish(newcomer, { ...scam, reference: null });
    expect(await standing(copy)).toEqual({ state: 'held', reason: null });
    expect(await told(admin)).toContainEqual(expect.stringMatching(/^Copies of another account/));

    await decide(copy, 'approve');
    await edit(newcomer, copy, { status: 'Under Offer' });
    await edit(honest, original, { status: 'Under Offer' });
    const namesake = await publish(newcomer, { ...scam, reference: null, description: null });
    for (const listing of [copy, original, namesake]) expect(await isPublic(listing)).toBe(true);
  });

  test('is hidden again however it comes back, until an admin restores it', async () => {
    const original = await publish(lister, scam);
    await report(original);
    await decide(original, 'hide', 'A scam');
    await edit(lister, original, { title: 'Shop', description: null, bedrooms: 0 });
    await remove(original);

    await call(lister, 'import_listings', {
      listings: [{ columns: { ...scam, status: 'Available' } }],
    });
    const { data: imported } = await lister.client
      .from('properties')
      .select()
      .eq('owner_id', lister.id)
      .single();
    const fields = { ...scam, reference: null };
    const { id } = await call(lister, 'start_listing', { draft_key: randomUUID(), fields });
    await call(lister, 'save_listing', { listing_id: id, changes: {}, publish: true });
    const rewritten = await publish(lister, { title: 'An honest plot' });
    await edit(lister, rewritten, fields);

    for (const copy of [imported, { id }, rewritten]) {
      expect(await standing(copy)).toEqual({ state: 'hidden', reason: 'A scam' });
    }
    expect(await told(lister)).toContainEqual(expect.stringContaining('repeats one that an admin'));
    expect(await reported('decided')).toMatchObject([{ listing: { id: imported.id } }]);

    await decide(imported, 'restore');
    await edit(lister, imported, { price: 49_000_000 });
    expect(await isPublic(imported)).toBe(true);
  });

  test('is known through small changes, and its lister’s other listings are not mistaken for it', async () => {
    await decide(await publish(lister, scam), 'hide');
    const cases = [
      [false, {}],
      [false, { title: 'LOVELY 3-bedroom house in Osu!!', price: 49_500_000, description: null }],
      [false, { title: 'New: lovely 3 bedroom house in Osu (2)', description: null }],
      [false, { title: 'Beautiful 3 bedroom house in Osu', price: null, description: null }],
      [false, { title: 'Must see' }],
      [false, { price: 35_000_000 }],
      [true, { title: 'Lovely 3 bedroom house in Tema' }],
      [true, { title: 'Lovely 4 bedroom house in Osu', bedrooms: 4 }],
      [true, { title: 'Lovely 3 bedroom apartment in Osu' }],
      [true, { price: 90_000_000, description: null }],
      [true, { price: 51_000_000, description: 'Newly built opposite the stadium' }],
      [true, { listing_type: 'For Rent', price_period: 'month', price: 500_000 }],
    ];

    for (const [isDifferent, changes] of cases) {
      const listing = await publish(lister, { ...scam, reference: uniqueWord(), ...changes });
      expect([await isPublic(listing), changes]).toEqual([isDifferent, changes]);
      await backend.ownerQuery('delete from private.flagged_listings where id = $1', [listing.id]);
    }
  });

  test('brings its open reports back with it, and can be hidden and allowed while deleted', async () => {
    const first = await publish(lister, scam);
    await report(first);
    await remove(first);
    const second = await publish(lister, scam);
    expect(await reported('open')).toMatchObject([{ listing: { id: second.id }, count: 1 }]);

    const spare = await publish(lister, { ...scam, reference: null });
    await remove(second);
    await call(admin, 'moderate_deleted_listing', { listing_id: second.id, hidden: true });
    expect(await isPublic(spare)).toBe(false);

    await decide(spare, 'restore');
    await call(admin, 'moderate_deleted_listing', { listing_id: second.id, hidden: false });
    expect(await isPublic(await publish(lister, scam))).toBe(true);
  });
});

describe('with approval on, a public listing', () => {
  const contact = { name: 'Kofi', phone: '+233000000001', whatsapp: null, email: null };
  const videos = [{ url: 'https://example.com/tour.mp4', title: null }];
  let lister, listing, photo;
  const setApproval = (isOn) =>
    backend.ownerQuery('update marketplace_settings set holds_unverified_listings = $1', [isOn]);
  const change = (changes) => edit(lister, listing, changes);
  const save = (changes) => call(lister, 'save_listing', { listing_id: listing.id, changes });
  const addPicture = (kind, path) =>
    call(lister, 'add_listing_picture', {
      listing_id: listing.id,
      kind,
      small_path: path,
      large_path: path,
    });
  async function upload(byte) {
    const options = { contentType: 'image/webp', upsert: true };
    const files = lister.client.storage.from('listing-photos');
    expect((await files.upload(photo, Uint8Array.of(byte), options)).error).toBeNull();
  }

  beforeAll(async () => {
    lister = await newLister();
  });
  beforeEach(async () => {
    await setApproval(false);
    listing = await publish(lister, { title: `Flat ${uniqueWord()}`, price: 100_000 });
    photo = `${lister.id}/${listing.id}/a.webp`;
    await save({ contact, videos });
    await upload(1);
    await addPicture('photo', photo);
    await setApproval(true);
  });

  test.each([
    ['title', () => change({ title: 'Send money first' })],
    ['description', () => save({ description: 'Call another number' })],
    ['details', () => change({ amenities: ['Call 024 000 0000'] })],
    ['deal', () => change({ listing_type: 'For Rent', price_period: 'month' })],
    ['place', () => save({ position: { latitude: 6.7, longitude: -1.6 } })],
    ['price', () => change({ price: 85_000 }).then(() => change({ price: 75_000 }))],
    ['fees', () => change({ viewing_fee: 50_000 })],
    ['contact', () => save({ contact: { ...contact, phone: '+233000000002' } })],
    ['videos', () => save({ videos: [{ url: 'https://example.com/other.mp4' }] })],
    ['pictures', () => addPicture('panorama', `${lister.id}/room.webp`)],
    ['pictures', () => upload(2)],
    [
      'title',
      () =>
        call(lister, 'import_listings', {
          listings: [{ id: listing.id, columns: { title: 'Other' } }],
        }),
    ],
  ])('waits after a change of its %s', async (part, act) => {
    await act();
    expect(await standing(listing)).toEqual({ state: 'held', reason: null, changes: [part] });
    expect(await titlesFound({ search: `"${listing.title}"` }, visitor)).toEqual([]);
  });

  test('stays public through changes of no substance', async () => {
    await call(lister, 'confirm_listings', { listing_ids: [listing.id] });
    for (const status of ['Under Offer', 'Withdrawn', 'Available']) await change({ status });
    await change({ price: 90_000, reference: 'B-2', title: `${listing.title.toUpperCase()}!` });
    await save({ contact, videos });
    await upload(1);
    await lister.client.from('property_photos').delete().eq('property_id', listing.id);

    expect(await isPublic(listing)).toBe(true);
  });

  test('returns with its first date, and its savers hear nothing until then', async () => {
    const saver = await backend.confirmedUser();
    await insert(saver, 'saved_properties', { property_id: listing.id });
    await change({ title: 'Half price', price: 50_000 });

    expect(await call(lister, 'needs_approval')).toBe(true);
    expect(await told(lister)).toContainEqual(expect.stringContaining('approved the changes'));
    expect(await told(admin)).toContain('Listings are waiting for approval');
    expect(await told(saver)).toEqual([]);

    await decide(listing, 'approve');
    await change({ price: 45_000 });
    const { data } = await listingPage(listing.id, visitor);
    expect(Date.parse(data.publishedAt)).toBe(Date.parse(listing.published_at));
    expect(await told(saver)).toContain('“Half price” is now GH₵500, down from GH₵1,000.');
  });

  test('cannot be rewritten while it is withdrawn', async () => {
    for (const changes of [{ status: 'Withdrawn' }, { title: 'Other' }, { status: 'Available' }]) {
      await change(changes);
    }
    expect(await isPublic(listing)).toBe(false);
  });
});
