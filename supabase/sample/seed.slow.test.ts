import { sampleAccounts, seedSamples } from '.';
import { startPrivateBackend } from '../testing';
import { listingPage, searchPage } from '../tests/fixtures';

const password = 'sample-password';

let backend, visitor;
const seedable = (execute = backend.ownerExecute) => ({
  ...backend,
  database: { query: backend.ownerQuery, execute },
  fetch: (request) => fetch(new Request(backend.url + new URL(request.url).pathname, request)),
});
const counts = () =>
  backend.ownerQuery(`
    select
      (select count(*)::integer from public.properties) as listings,
      (select count(*)::integer from public.properties where is_sample) as samples,
      (select count(*)::integer from public.agents where is_sample) as agents,
      (select count(*)::integer from auth.users) as users
  `);

let refusal, afterInterruption;
beforeAll(async () => {
  backend = await startPrivateBackend();
  visitor = backend.anonymousClient();

  await backend.createConfirmedUser({ email: 'admin@example.com', password: 'their-own' });
  refusal = await seedSamples(seedable(), { password }).catch((error) => error.message);
  await backend.ownerExecute('delete from auth.users');

  const failAtTheEnd = (script) =>
    backend.ownerExecute(script.includes('samples seeded') ? `${script}; select 1 / 0` : script);
  const interrupted = seedSamples(seedable(failAtTheEnd), { password: 'an-earlier-one' });
  await expect(interrupted).rejects.toThrow('division by zero');
  [afterInterruption] = await counts();

  await seedSamples(seedable(), { password });
}, 240_000);
afterAll(() => backend.stop());

test('an account that someone registered is never made the sample admin', () => {
  expect(refusal).toContain('admin@example.com is registered');
});

test('an interrupted run leaves no listings, and the next one completes', async () => {
  const [seeded] = await counts();

  expect(afterInterruption).toEqual({ listings: 0, samples: 0, agents: 0, users: 4 });
  expect(seeded).toMatchObject({ samples: seeded.listings, agents: 14, users: 19 });
  expect(seeded.listings).toBeGreaterThan(190);
});

test('seeding again does nothing', async () => {
  const before = await counts();
  const messages = [];
  await seedSamples(seedable(), { password: 'another', onProgress: (text) => messages.push(text) });

  expect(messages).toEqual([]);
  expect(await counts()).toEqual(before);
});

test.each(sampleAccounts)('$email signs in as $role', async ({ email, role }) => {
  const client = backend.anonymousClient();
  const { data } = await client.auth.signInWithPassword({ email, password });
  const owned = await client.from('properties').select('id').eq('owner_id', data.user.id);

  expect((await client.rpc('current_account')).data.role).toBe(role);
  expect(owned.data.length > 30).toBe(role === 'landlord');
});

test('"East Legon" fills the first page from there, led by a priced sale', async () => {
  const { listings } = (await searchPage({ search: 'East Legon' }, visitor)).data;

  expect(listings.map(({ location }) => location)).toEqual(Array(12).fill('East Legon, Accra'));
  expect(listings[0]).toMatchObject({ listingType: 'For Sale', price: expect.any(Number) });
});

test('each count on the home page is what its link finds', async () => {
  const { data } = (await visitor.rpc('home_page')).data;
  const total = async (filters) => (await searchPage(filters, visitor)).data.total;

  expect(data.featured.map(({ isFeatured }) => isFeatured)).toEqual([true, true, true]);
  expect(data.cities).toHaveLength(6);
  expect(data.counts.listings).toBe(await total({}));
  for (const { slug, count } of [...data.cities, ...data.neighbourhoods]) {
    expect(await total({ location: slug })).toBe(count);
  }
  for (const { slug, count } of data.serviceClaims) {
    expect(await total({ amenities: slug })).toBe(count);
  }
});

test('a listing in Tema lies on longitude 0', async () => {
  const { data } = await visitor.from('properties').select('id').eq('longitude', 0);

  expect((await listingPage(data[0].id, visitor)).data).toMatchObject({
    city: { name: 'Tema' },
    position: { longitude: 0 },
  });
});

test('every picture and video is stored', async () => {
  const files = await backend.ownerQuery(`
    select private.storage_url('listing-photos', unnest(array[card_path, full_path])) as url
    from public.property_photos
    union select image_url from public.agents
    union select url from public.property_videos
  `);

  expect(files.length).toBeGreaterThan(100);
  for (const { url } of files) {
    const [bucket, ...path] = url.split('/public/')[1].split('/');
    const { data } = await backend.serviceClient().storage.from(bucket).download(path.join('/'));
    expect(data.size).toBeGreaterThan(200);
  }
});

test('every address and number is fictional', async () => {
  const contacts = await backend.ownerQuery(`
    select phone, email from public.property_contacts
    union select phone, email from public.agent_contacts
  `);

  expect(contacts).toHaveLength(16);
  for (const { phone, email } of contacts) {
    expect(phone).toMatch(/^\+233000000/);
    if (email) expect(email).toMatch(/@example\.com$/);
  }
});

test.each([
  ['seeker', 'sent', [false, true, false]],
  ['landlord', 'received', [true, true, false]],
  ['admin', 'support', [true, false]],
])('the sample %s has conversations, and was mailed none', async (account, box, areNew) => {
  const email = `${account}@example.com`;
  const client = backend.anonymousClient();
  await client.auth.signInWithPassword({ email, password });

  const { items } = (await client.rpc('list_conversations', { box })).data;
  expect(items).toMatchObject(areNew.map((isNew) => ({ isNew, isSample: true })));
  expect((await client.rpc('unread_messages')).data.announcements).toBe(1);
  expect(await backend.queuedMailsTo(email)).toEqual([]);
});

// Last, because it cannot be undone.
test('removing the samples leaves none of their notifications or rights with an account that is kept', async () => {
  const landlord = backend.anonymousClient();
  await landlord.auth.signInWithPassword({ email: 'landlord@example.com', password });
  await landlord.from('properties').insert({ title: 'A real house' }).throwOnError();
  const notices = async () => (await landlord.from('notifications').select('message')).data;
  expect(await notices()).toHaveLength(2);
  await backend.ownerQuery(
    `insert into private.release_rights select id, 'shell' from auth.users where email like 'landlord@%'`,
  );

  await backend.ownerQuery(
    `insert into public.lenders (name, rate, most_loan) values ('Real', 20, 1)`,
  );

  const { data } = await backend.serviceClient().rpc('remove_samples').throwOnError();

  expect(data.removed.lenders).toBe(4);
  expect((await landlord.from('lenders').select('name')).data).toEqual([{ name: 'Real' }]);
  expect(data.keptAccounts).toEqual(['landlord@example.com']);
  expect(await notices()).toEqual([]);
  expect(await backend.ownerQuery('select from private.release_rights')).toEqual([]);
});
