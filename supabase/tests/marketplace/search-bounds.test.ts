import { landlord, publish, searchPage, titlesFound, uniqueWord } from '../fixtures';

const search = uniqueWord();

beforeAll(async () => {
  const owner = await landlord();
  await publish(owner, { title: 'unplaced', description: search });
  for (const [title, latitude, longitude] of [
    ['west', 5.65, -0.05],
    ['east', 5.65, 0.05],
    ['north', 9.4, -0.05],
  ]) {
    const { id } = await publish(owner, { title, description: search });
    const positions = owner.client.from('property_positions');
    await positions.insert({ property_id: id, latitude, longitude }).throwOnError();
  }
});

test.each([
  ['-0.1,5.6,0.1,5.7', ['east', 'west']],
  ['0,5.6,0.1,5.7', ['east']],
  ['-0.1,5,0,10', ['north', 'west']],
])('the map area %s holds %j', async (bounds, titles) => {
  expect((await titlesFound({ search, bounds })).sort()).toEqual(titles);
});

test.each(['1,2,3', '1,2,3,4,', '1,2,3,4,5', '3,2,1,4', 'a,b,c,d', 'NaN,0,1,1', ''])(
  'the malformed map area "%s" is ignored',
  async (bounds) => {
    const { data } = await searchPage({ search, bounds });

    expect(data).toMatchObject({ total: 4, filters: { bounds: null } });
  },
);
