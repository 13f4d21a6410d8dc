import { landlord, publish, searchPage, titlesFound, uniqueWord } from '../fixtures';

const search = uniqueWord();
const radians = (degrees) => (degrees * Math.PI) / 180;

/** Metres on WGS 84 by the mid-latitude formula, which is good to a metre at these distances. */
function metresBetween([fromLatitude, fromLongitude], [toLatitude, toLongitude]) {
  const middle = radians((fromLatitude + toLatitude) / 2);
  const north = 111_132.954 - 559.822 * Math.cos(2 * middle) + 1.175 * Math.cos(4 * middle);
  const east =
    111_412.84 * Math.cos(middle) - 93.5 * Math.cos(3 * middle) + 0.118 * Math.cos(5 * middle);
  return Math.hypot(north * (toLatitude - fromLatitude), east * (toLongitude - fromLongitude));
}

// Around Tema Community 1, on longitude 0: one pin just inside each radius, and one just outside.
const pins = [
  [5.645, 0],
  [5.645, -0.009],
  [5.645, 0.00906],
  [5.6902, 0],
  [5.59976, 0],
  [5.645, 0.0902],
  [5.645, -0.0904],
  [5.7725, -0.1275],
  [5.773, 0.128],
  [5.9642, 0.3191],
  [5.9646, -0.3195],
];

beforeAll(async () => {
  const owner = await landlord();
  await publish(owner, { title: 'unplaced', description: search });
  for (const [latitude, longitude] of pins) {
    const { id } = await publish(owner, { title: `${latitude},${longitude}`, description: search });
    const position = { property_id: id, latitude, longitude, publish_exact: true };
    await owner.client.from('property_positions').insert(position).throwOnError();
  }
});

describe.each([
  ['community-1', [5.645, 0]],
  ['5.65,-0.004', [5.65, -0.004]],
  ['5.64,0.03', [5.64, 0.03]],
])('around %s', (near, centre) => {
  test.each([1, 5, 10, 20, 50])(
    '%d km finds what lies within it, nearest first',
    async (radius) => {
      const expected = pins
        .map((pin) => ({ title: pin.join(), metres: metresBetween(centre, pin) }))
        .filter(({ metres }) => metres <= radius * 1000)
        .sort((first, second) => first.metres - second.metres);
      const { listings } = (await searchPage({ search, near, radius: String(radius) })).data;

      expect(listings.map(({ title }) => title)).toEqual(expected.map(({ title }) => title));
      for (const [index, { metres }] of expected.entries()) {
        expect(Math.abs(listings[index].distance - metres)).toBeLessThan(2);
      }
    },
  );
});

test.each(['0', '-5', 'far', 'Infinity', ''])('a radius of "%s" shows all', async (radius) => {
  const titles = await titlesFound({ search, near: 'community-1', radius });

  expect(titles).toHaveLength(pins.length + 1);
  expect(titles.at(-1)).toBe('unplaced');
});

test.each(['91,0', '5,181', 'NaN,0', '5.6', 'Atlantis', 'volta-region', ''])(
  'a centre of "%s" is ignored, with its radius',
  async (near) => {
    expect((await searchPage({ search, near, radius: '5', sort: 'distance' })).data).toMatchObject({
      total: pins.length + 1,
      filters: { near: null, radius: null, sort: 'relevance' },
    });
  },
);
