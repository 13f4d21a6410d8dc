import { serviceClient } from '../../testing';
import {
  landlord,
  moderate,
  placeId,
  publish,
  searchPage,
  titlesFound,
  uniqueWord,
} from '../fixtures';

const word = uniqueWord();
const find = (text) => titlesFound({ search: `"${word}" ${text}` });

let owner;
beforeAll(async () => {
  owner = await landlord();
  for (const [slug, title, description] of [
    ['east-legon', 'Townhouse', 'Two bedrooms'],
    ['adjiringanor', 'Villa by East Legon', 'East Legon is near. Walk to East Legon.'],
    ['spintex', 'Café with terrace', 'Now 10% off'],
    ['community-25', 'Ɔdɔ Lodge', "With boys' quarters"],
    ['cantonments', 'Penthouse', 'A swimming pool'],
  ]) {
    const place_id = await placeId(slug);
    await publish(owner, { title, description: `${description} ${word}`, place_id });
  }
});

test.each([
  ['SPINTEX', 'Café with terrace'],
  ['terrace cafe', 'Café with terrace'],
  ['cafe\u0301', 'Café with terrace'],
  ['10%', 'Café with terrace'],
  ['odo', 'Ɔdɔ Lodge'],
  ['Tema (Comm. 25)', 'Ɔdɔ Lodge'],
  ['"boys’ quarters"', 'Ɔdɔ Lodge'],
  ['a bedroom in the townhouses', 'Townhouse'],
  ['pool 🏊', 'Penthouse'],
  ['Adjiriganor', 'Villa by East Legon'],
  ['Adjringanor', 'Villa by East Legon'],
  ['adjir', 'Villa by East Legon'],
  ['Spintxe', 'Café with terrace'],
  ['Cantoments', 'Penthouse'],
  ['Kantonments', 'Penthouse'],
  ['lodeg', 'Ɔdɔ Lodge'],
])('%s finds "%s"', async (text, title) => {
  expect(await find(text)).toEqual([title]);
});

test.each(['"East Legon"', '“East Legon, Accra”', '"East Legn"'])(
  '%s puts listings there before those that mention it',
  async (text) => {
    expect(await find(text)).toEqual(['Townhouse', 'Villa by East Legon']);
  },
);

test('a chosen order overrides relevance', async () => {
  expect(await titlesFound({ search: `${word} "East Legon"`, sort: 'newest' })).toEqual([
    'Villa by East Legon',
    'Townhouse',
  ]);
});

test('every word must match', async () => {
  expect(await find('penthouse spintex')).toEqual([]);
});

test.each(['%', '_', "'", '"', '\\', '🏠', '!&|:*()<->', `'; drop table properties; --`])(
  '%s is only text, and matches nothing',
  async (search) => {
    expect((await searchPage({ search })).data).toMatchObject({ total: 0, filters: { search } });
  },
);

test.each(['q', 'qz '])('10,000 characters of "%s" are cut to 200', async (piece) => {
  const { data } = await searchPage({ search: piece.repeat(10_000).slice(0, 10_000) });

  expect(data.total).toBe(0);
  expect(data.filters.search).toHaveLength(200);
});

test('only listings on the market are found, even by their owner', async () => {
  const search = uniqueWord();
  for (const status of ['Draft', 'Withdrawn', 'Sold', 'Let', 'Under Offer']) {
    await publish(owner, { title: status, description: search, status });
  }

  expect(await titlesFound({ search })).toEqual(['Under Offer']);
  expect(await titlesFound({ search }, owner.client)).toEqual(['Under Offer']);
});

test('results follow edits, hiding and withdrawal', async () => {
  const search = uniqueWord();
  const { id } = await publish(owner);
  const edit = (change) => owner.client.from('properties').update(change).eq('id', id);

  await edit({ title: search });
  expect(await titlesFound({ search })).toEqual([search]);
  await moderate(id, { is_hidden: true });
  expect(await titlesFound({ search })).toEqual([]);
  await moderate(id, { is_hidden: false });
  expect(await titlesFound({ search })).toEqual([search]);
  await edit({ status: 'Draft' });
  expect(await titlesFound({ search })).toEqual([]);
});

test('a place named in full comes before a longer name, and gains new spellings', async () => {
  const [name, spelling] = [uniqueWord(), uniqueWord()];
  const places = serviceClient().from('places');
  const parents = { city_id: await placeId('tema'), region_id: await placeId('central-region') };
  for (const [slug, fullName] of [
    [name, name],
    [`${name}-hills`, `${name} Hills`],
  ]) {
    await places.insert({ kind: 'neighbourhood', name: fullName, slug, ...parents }).throwOnError();
    await publish(owner, { title: fullName, place_id: await placeId(slug) });
  }
  await places.update({ spellings: [spelling] }).eq('slug', name);

  expect(await titlesFound({ search: name })).toEqual([name]);
  expect(await titlesFound({ search: `"${name}"` })).toEqual([name, `${name} Hills`]);
  expect(await titlesFound({ search: `${name} hills` })).toEqual([`${name} Hills`]);
  expect(await titlesFound({ search: `"${spelling}"` })).toEqual([name]);
});
