import { startPrivateBackend } from '../../testing';
import { publish } from '../fixtures';

// The home page counts everything, so it needs a database of its own.
let backend;
beforeAll(async () => {
  backend = await startPrivateBackend();
});
afterAll(() => backend.stop());

const home = async () =>
  (await backend.anonymousClient().rpc('home_page', undefined, { get: true }).throwOnError()).data;

test('the home page grows from empty, counting only what is on the market', async () => {
  expect(await home()).toMatchObject({
    found: true,
    image: null,
    data: { featured: [], latest: [], cities: [], counts: { listings: 0 }, hasSamples: false },
  });

  const owner = await backend.confirmedUser({ metadata: { role: 'landlord' } });
  const [osu] = await backend.ownerQuery(`select id from public.places where slug = 'osu'`);
  const add = (title, status = 'Available') =>
    publish(owner, { title, status, place_id: osu.id, amenities: ['Fast internet'] });
  const chosen = [await add('Chosen'), await add('Chosen draft', 'Draft')];
  for (const title of ['Old', 'Newer', 'Newest']) await add(title);
  await backend
    .serviceClient()
    .from('property_moderation')
    .insert(chosen.map(({ id }) => ({ property_id: id, is_featured: true })));

  const { data } = await home();
  expect(data).toMatchObject({
    featured: [{ title: 'Chosen', isFeatured: true }],
    latest: [{ title: 'Newest' }, { title: 'Newer' }, { title: 'Old' }],
    counts: { listings: 4, buy: 4, rent: 0, lease: 0, land: 0, verifiedAgents: 0 },
    cities: [{ name: 'Accra', slug: 'accra', region: 'Greater Accra', count: 4, imageUrl: null }],
    neighbourhoods: [{ name: 'Osu', slug: 'osu', city: 'Accra', count: 4 }],
  });
  expect(data.serviceClaims.map(({ slug, count }) => [slug, count])).toEqual([
    ['security', 0],
    ['stable-utilities', 0],
    ['fast-internet', 4],
    ['maintenance', 0],
  ]);
});
