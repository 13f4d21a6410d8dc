import { anonymousClient, confirmedUser, ownerQuery, serviceClient } from '../../testing';
import { agencyOfTwo, enquire, join, leadsOf } from '../agency-fixtures';
import { request, stored, unusedSlot } from '../booking-fixtures';
import { landlord, listingPage, publish, suspend } from '../fixtures';

let seeker;
beforeAll(async () => {
  seeker = await confirmedUser();
});

const idsOf = (items) => items.map(({ id }) => id);
const listingsOf = async ({ client }) =>
  idsOf(
    (await client.rpc('own_listings_page', { search: '', show: 'all', page: 1 }).throwOnError())
      .data.listings,
  );
const assign = (owner, listings, agent) =>
  owner.client
    .rpc('assign_listings', { listing_ids: idsOf(listings), agent: agent.id })
    .throwOnError();
const book = async (listing, start_date = unusedSlot(), tenant = seeker) =>
  (await request(tenant, { property_id: listing.id, start_date }).throwOnError()).data;

test('a founder’s listings become the agency’s, and what a joining agent had stays their own', async () => {
  const [owner, agent] = [await landlord(), await landlord()];
  const [founders, agents] = [await publish(owner), await publish(agent)];
  await owner.client.rpc('save_agency', { name: 'Founded' }).throwOnError();
  const id = await join(owner, agent);
  const later = await publish(agent);

  expect(await listingsOf(owner)).toEqual([later.id, founders.id]);
  expect(await listingsOf(agent)).toEqual([later.id, agents.id]);
  const { data: page } = await anonymousClient().rpc('agency_page', { agency: String(id) });
  expect(idsOf(page.data.listings)).toEqual([later.id, founders.id]);
  expect((await listingPage(later.id)).data.agency).toEqual({ id, name: 'Founded' });

  await suspend(owner);
  expect((await anonymousClient().rpc('agency_page', { agency: String(id) })).data.found).toBe(
    false,
  );
});

test('an invitation waits for its address, makes a lister of a seeker, and ends', async () => {
  const { owner, id } = await agencyOfTwo();
  const [newcomer, late] = [await confirmedUser(), await confirmedUser()];
  for (const { email } of [newcomer, late])
    await owner.client.rpc('invite_agent', { email: ` ${email.toUpperCase()} ` }).throwOnError();
  await ownerQuery('update private.agency_invitations set expires_at = now() where address = $1', [
    late.email,
  ]);
  const accept = ({ client }) => client.rpc('answer_invitation', { agency: id, accepts: true });

  expect((await accept(late)).error.message).toBe('This invitation has ended.');
  await accept(newcomer).throwOnError();
  expect(await publish(newcomer)).toMatchObject({ agency_id: id });
});

test('each agent has their own diary and leads, and the owner sees them all', async () => {
  const { owner, agent } = await agencyOfTwo();
  const [kept, given] = [await publish(owner), await publish(owner)];
  await assign(owner, [given], agent);
  const slot = unusedSlot();
  const bookings = [await book(kept, slot), await book(given, slot, await confirmedUser())];
  const lead = await enquire(given.id);
  const viewingsOf = async ({ client }) =>
    idsOf((await client.from('bookings').select().order('id')).data);

  expect(await viewingsOf(agent)).toEqual([bookings[1]]);
  expect(await viewingsOf(owner)).toEqual(bookings);
  expect(await leadsOf(agent)).toMatchObject([{ id: lead, agentId: agent.id }]);
  expect(idsOf(await leadsOf(owner))).toEqual([lead]);
});

test('open leads and coming viewings follow a listing, even into a full diary', async () => {
  const { owner, agent } = await agencyOfTwo();
  const [moved, agents] = [await publish(owner), await publish(agent)];
  const [open, won] = [await enquire(moved.id), await enquire(moved.id)];
  await owner.client.rpc('update_lead', { lead_id: won, stage: 'won' }).throwOnError();
  const slot = unusedSlot();
  const booking = await book(moved, slot);
  await book(agents, slot, await confirmedUser());

  await assign(owner, [moved], agent);
  expect(idsOf(await leadsOf(agent))).toEqual([open]);
  expect(await stored(booking)).toMatchObject({ host_id: agent.id, status: 'Pending' });
});

test.each([
  ['is removed', ({ owner, agent }) => owner.client.rpc('remove_agent', { agent: agent.id })],
  ['leaves', ({ agent }) => agent.client.rpc('remove_agent', { agent: agent.id })],
  ['deletes their account', ({ agent }) => agent.client.rpc('delete_my_account')],
])('when an agent %s, the agency keeps their work and they keep nothing', async (_, part) => {
  const team = await agencyOfTwo();
  const { owner, agent } = team;
  const listing = await publish(agent);
  const path = `${agent.id}/front.webp`;
  const files = ({ client }) => client.storage.from('listing-photos');
  await files(agent).upload(path, 'a photo', { contentType: 'image/webp' });
  await agent.client
    .from('property_photos')
    .insert({ property_id: listing.id, card_path: path, full_path: path, sort_order: 0 })
    .throwOnError();
  const lead = await enquire(listing.id);
  await agent.client.rpc('update_lead', { lead_id: lead, notes: 'Keen' }).throwOnError();
  const booking = await book(listing, unusedSlot(), await confirmedUser());

  expect((await part(team)).error).toBeNull();
  await files(agent).remove([path]);

  expect(await listingsOf(owner)).toEqual([listing.id]);
  expect(await leadsOf(owner)).toMatchObject([{ id: lead, agentId: owner.id, notes: 'Keen' }]);
  expect(await stored(booking)).toMatchObject({ host_id: owner.id, status: 'Pending' });
  expect((await files({ client: serviceClient() }).download(path)).error).toBeNull();
  expect((await serviceClient().rpc('discarded_files')).data).not.toContainEqual(
    expect.objectContaining({ path }),
  );
  for (const table of ['enquiries', 'bookings'])
    expect((await agent.client.from(table).select()).data ?? []).toEqual([]);
  await agent.client.from('properties').update({ title: 'Mine' }).eq('id', listing.id);
  expect((await listingPage(listing.id)).data.title).toBe(listing.title);
});

test('an agent cannot take a listing out of the agency', async () => {
  const { agent, id } = await agencyOfTwo();
  const listing = await publish(agent);
  await agent.client.from('properties').update({ agency_id: null }).eq('id', listing.id);
  const { data } = await agent.client.from('properties').select('agency_id').eq('id', listing.id);
  expect(data).toEqual([{ agency_id: id }]);
});

test('an import gives rows to members and takes notes, and a second one repeats nothing', async () => {
  const { owner, agent } = await agencyOfTwo();
  const listings = [
    { columns: { title: 'Given', reference: 'A1' }, agent: agent.id, notes: 'Key at the gate' },
    { columns: { title: 'Refused' }, agent: seeker.id },
  ];
  for (let turn = 0; turn < 2; turn++)
    await owner.client.rpc('import_listings', { listings }).throwOnError();

  const [id, ...others] = await listingsOf(owner);
  expect(others).toEqual([]);
  const { data } = await agent.client.rpc('editable_listing', { listing_id: id });
  expect(data.fields).toMatchObject({ title: 'Given', notes: 'Key at the gate' });
});

test('closing an agency leaves all its work with the owner', async () => {
  const { owner, agent } = await agencyOfTwo();
  const listing = await publish(agent);
  await owner.client.rpc('close_agency').throwOnError();
  expect([await listingsOf(owner), await listingsOf(agent)]).toEqual([[listing.id], []]);
});
