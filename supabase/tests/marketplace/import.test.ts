import { landlord, placeId, publish, titlesFound, uniqueWord } from '../fixtures';

let owner;
beforeAll(async () => {
  owner = await landlord();
});

const send = async (listings) =>
  (await owner.client.rpc('import_listings', { listings }).throwOnError()).data;
const stored = async (title) =>
  (
    await owner.client
      .from('properties')
      .select('*, property_positions(latitude), property_contacts(name)')
      .eq('title', title)
      .throwOnError()
  ).data;
const position = { latitude: 5.61234, longitude: -0.17891, publish_exact: false };

test('a batch that is sent twice is stored once, and can be found', async () => {
  const title = uniqueWord();
  const columns = { title, status: 'Available' };
  const batch = [
    { columns: { ...columns, reference: title }, position, contact: { name: 'Sample Agent' } },
    { columns, fingerprint: title },
  ];

  expect([await send(batch), await send(batch)]).toEqual([
    [null, null],
    [null, null],
  ]);
  expect(await titlesFound({ search: title })).toEqual([title, title]);
  expect(await titlesFound({ search: title, bounds: '-0.2,5.6,-0.1,5.7' })).toEqual([title]);
});

test('a row that breaks a rule leaves nothing behind, and costs no other', async () => {
  const title = uniqueWord();
  const answers = await send([
    { columns: { title, bedrooms: 500 }, position },
    { columns: { title, bedrooms: 'many' } },
    { columns: { title, bedrooms: 2 } },
  ]);
  expect(answers).toEqual(['invalid', 'invalid', null]);
  expect(await stored(title)).toMatchObject([{ bedrooms: 2 }]);
});

test('an update keeps what it does not name, and ignores what is not a lister’s to set', async () => {
  const title = uniqueWord();
  await send([{ columns: { title, description: 'Quiet' }, position, contact: { name: 'Ama' } }]);
  const [{ id, version }] = await stored(title);
  const card_path = `${owner.id}/a.webp`;
  const photo = { property_id: id, card_path, full_path: card_path, sort_order: 0 };
  await owner.client.from('property_photos').insert(photo).throwOnError();

  expect(await send([{ id, version, columns: { price: 500, is_sample: true } }])).toEqual([null]);
  expect(await stored(title)).toMatchObject([
    {
      price: 500,
      description: 'Quiet',
      is_sample: false,
      image_url: expect.stringContaining(card_path),
      property_positions: { latitude: position.latitude },
      property_contacts: { name: 'Ama' },
    },
  ]);
});

test('an edit made since the preview is not overwritten', async () => {
  const { id, version, title } = await publish(owner, { title: uniqueWord() });
  const update = (price) => ({ id, version, columns: { price } });
  const moved = { id, version, columns: {}, position };

  expect(
    await send([update(100), update(100), update(200), moved, { ...update(1), id: 0 }]),
  ).toEqual([null, null, 'edited', 'edited', 'missing']);
  expect(await stored(title)).toMatchObject([{ price: 100, property_positions: null }]);
});

test('fees are stored as they are given, and a changed row gives its new fingerprint', async () => {
  const title = uniqueWord();
  const rent = {
    listing_type: 'For Rent',
    price: 250_000,
    price_period: 'month',
    advance_months: 12,
  };
  const columns = { title, ...rent, deposit_months: 1, commission_percent: 10 };
  await send([{ columns, fingerprint: `old ${title}` }]);
  const [{ id, version }] = await stored(title);

  expect(await send([{ id, version, columns: { price: 200_000 }, fingerprint: title }])).toEqual([
    null,
  ]);
  await send([{ columns, fingerprint: title }]);
  expect(await stored(title)).toMatchObject([{ deposit: 200_000, commission: 240_000 }]);
});

test('a batch holds at most 100 rows', async () => {
  await expect(send(Array(101).fill({ columns: { title: 'A' } }))).rejects.toMatchObject({
    code: 'PT413',
  });
});

test.each([
  ['Ola, Ho', null, 'cape-coast', false],
  ['Ola near Ho', null, 'cape-coast', false],
  ['East Legon Hills', null, 'east-legon', false],
  ['East Legon Hills, Accra', 'accra', 'east-legon', false],
  ['Adum, Obuasi, Ashanti', 'ashanti-region', 'kumasi', false],
  ['Oyarifa near Adenta', 'accra', 'adentan', false],
  ['Nsawam, on the way to Kumasi', null, 'kumasi', false],
  ['Osu, Kumasi', null, 'kumasi', true],
  ['12 Oxford Street, Osu', null, 'osu', true],
  ['East Legon near the mall', null, 'east-legon', true],
  ['Blue Gate, Osu', 'accra', 'osu', true],
])('“%s” filed under %s is found in %s: %s', async (words, filed, location, isFound) => {
  const title = uniqueWord();
  await publish(owner, { title, location: words, place_id: filed && (await placeId(filed)) });
  expect(await titlesFound({ search: `"${title}"`, location })).toEqual(isFound ? [title] : []);
});

test('a place that only listings name is found by typing it, and not under its namesake', async () => {
  const [title, description] = ['Uphill', uniqueWord()];
  await publish(owner, { title, description, location: 'Tesano Heights' });
  expect(await titlesFound({ search: `${description} in tesano heights` })).toEqual([title]);
  expect(await titlesFound({ search: `"${description}" in tesano` })).toEqual([]);
});
