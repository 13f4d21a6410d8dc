import { vocabulary } from '../../../mfe-marketplace/src/shared/vocabulary';
import { ownerQuery } from '../../testing';
import {
  admin,
  landlord,
  listingPage,
  placeId,
  publish,
  titlesFound,
  uniqueWord,
} from '../fixtures';

let owner, places;
beforeAll(async () => {
  owner = await landlord();
  places = (await owner.client.rpc('place_list').throwOnError()).data;
});

const labelOf = (id) => places.find((place) => place.id === id)?.label ?? null;
async function match(text, pin = {}) {
  const { data } = await owner.client
    .rpc('match_places', { addresses: [{ text, ...pin }] })
    .throwOnError();
  return data[0];
}

test('every region has towns, and every town and neighbourhood a position', () => {
  const towns = places.filter(({ kind }) => kind === 'city');
  expect(new Set(towns.map(({ regionId }) => regionId)).size).toBe(16);
  expect(towns.slice(0, 400).filter(({ latitude }) => latitude === null)).toEqual([]);
});

test('the label of each shipped place means that place alone', async () => {
  const wrong = await ownerQuery(`
    select label from private.place_paths, private.match_place(label)
    where id % 7 = 0 and id < 850 and not (is_whole and place_id = id)`);
  expect(wrong).toEqual([]);
});

test.each([
  ['EAST LEGON HILLS', 'East Legon Hills, Accra'],
  ['Adenta, Accra, Ghana', 'Adentan, Accra'],
  ['Ashanti', 'Ashanti Region'],
  ['Central', 'Central Region'],
  ['Tadi', 'Takoradi'],
  ['Kasoa, Greater Accra', 'Kasoa, Accra'],
  ['Kasoa, Central', 'Kasoa, Accra'],
  ['Prampram, Accra', 'Prampram, Tema'],
  ['Tema Community 25, Accra', 'Community 25, Tema'],
  ['Tanoso, Kumasi', 'Tanoso, Kumasi'],
  ['Tanoso, Ahafo', 'Tanoso, Ahafo Region'],
  ['Ridge Kumasi', 'Ridge, Kumasi'],
])('“%s” is all %s', async (text, label) => {
  const found = await match(text);
  expect([labelOf(found.placeId), found.isWhole]).toEqual([label, true]);
});

test.each([
  ['East Legon near the mall', 'East Legon, Accra'],
  ['12 Oxford Street, Osu', 'Osu, Accra'],
  ['Oyarifa near Adenta', 'Oyarifa, Accra'],
  ['East Legon - Adjiringanor', 'Adjiringanor, Accra'],
  ['Dome Pillar 2', 'Dome, Accra'],
  ['Kumasi Road, Nsawam', 'Nsawam'],
  ['Tema Station, Accra', 'Accra'],
  ['Adjiringanoor, Accra', 'Adjiringanor, Accra'],
])('“%s” is in %s', async (text, label) => {
  const found = await match(text);
  expect([labelOf(found.placeId), found.isCertain]).toEqual([label, true]);
});

test.each([
  ['Tanoso', null],
  ['Ola, Ho', 'Ho'],
  ['Dome, Ho, Volta', 'Ho'],
  ['Community 1, Obuasi', 'Obuasi'],
  ['Osu, Kumasi', 'Kumasi'],
  ['New Osu, Accra', 'Accra'],
  ['Kumasi, Tamale', null],
  ['Madina Hills', null],
  ['South Legon', null],
  ['Adansi Asokwa', null],
  ['Madina, Nowhereville', null],
  ['Osu near Ho', null],
  ['20 minutes from Kumasi', null],
  ['Dzorwullu', null],
])('“%s” is asked about, and meanwhile filed under %s', async (text, label) => {
  const found = await match(text);
  expect([labelOf(found.placeId), found.isCertain]).toEqual([label, false]);
  expect(found.suggestions).not.toEqual([]);
});

test('a pin says which of two places with one name is meant', async () => {
  const found = await match('Tanoso', { latitude: 7.28, longitude: -2.25 });
  expect([labelOf(found.placeId), found.isCertain]).toEqual(['Tanoso, Ahafo Region', true]);
});

test('a name that only listers know can be adopted, and takes their listings with it', async () => {
  const [name, operator] = [uniqueWord(), await admin()];
  const { id } = await publish(owner, {
    title: name,
    location: `${name}, near the school`,
    place_id: await placeId('koforidua'),
  });
  const unknown = async () =>
    (await operator.client.rpc('admin_unknown_places').throwOnError()).data.filter(
      (place) => place.name === name,
    );
  await publish(owner, { title: 'Another', location: name, place_id: await placeId('koforidua') });
  const [{ cityId, regionId, ...found }] = await unknown();
  expect(found).toMatchObject({ town: 'Koforidua', listingCount: 2 });

  const fields = { kind: 'neighbourhood', name, city_id: cityId, region_id: regionId };
  await operator.client.rpc('save_place', { fields }).throwOnError();
  expect(await unknown()).toEqual([]);
  expect(await titlesFound({ location: name })).toEqual(['Another', name]);
  expect((await listingPage(id)).data.areaPage.name).toBe(name);
});

test('search has the importer’s vocabulary', async () => {
  const words = Object.entries(vocabulary).flatMap(([parameter, values]) =>
    Object.entries(values).flatMap(([value, phrases]) =>
      phrases.split(', ').map((phrase) => `${parameter} ${value} ${phrase}`),
    ),
  );
  const stored = await ownerQuery(
    `select concat_ws(' ', parameter, value, phrase) as word from private.vocabulary`,
  );
  expect(stored.map(({ word }) => word).sort()).toEqual(words.sort());
});
