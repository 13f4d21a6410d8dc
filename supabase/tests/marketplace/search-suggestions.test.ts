import { anonymousClient } from '../../testing';
import { landlord, publish, uniqueWord } from '../fixtures';

async function call(name, values) {
  return (await anonymousClient().rpc(name, values, { get: true }).throwOnError()).data;
}

test.each([
  ['spin', 'Spintex, Accra'],
  ['2 bedroom east leg', '2 bedroom East Legon, Accra'],
  ['land in KUM', 'land in Kumasi'],
  ['legon', 'Legon, Accra'],
  ['botwe', 'Ashaley Botwe, Accra'],
  ['Osu, Acc', 'Osu, Accra'],
  ['comm. 2', 'Community 2, Tema'],
  ['flat Spintxe ', 'flat Spintex, Accra'],
  ['adjiriganor', 'Adjiringanor, Accra'],
  ['volt', 'Volta Region'],
])('"%s" is completed to "%s"', async (typed, search) => {
  expect((await call('suggest_places', { typed }))[0].search).toBe(search);
});

test.each(['', 's', '%', '__', '🏠🏠', `'); --`, '(a|e).*', 'q'.repeat(10_000)])(
  'text that begins no place has no suggestions (%#)',
  async (typed) => {
    expect(await call('suggest_places', { typed })).toEqual([]);
  },
);

describe('alternatives to a search', () => {
  const filters = { search: uniqueWord(), type: 'rent', minBeds: '3' };
  const count = (changes) =>
    call('count_alternatives', {
      filters: JSON.stringify(filters),
      changes: JSON.stringify(changes),
    });

  beforeAll(async () => {
    const owner = await landlord();
    for (const status of ['Available', 'Available', 'Draft']) {
      await publish(owner, { description: filters.search, bedrooms: 3, status });
    }
  });

  test('each change is counted, without drafts', async () => {
    expect(await count([{ minBeds: '' }, { type: '' }])).toEqual([0, 2]);
  });

  test('one call counts at most twelve', async () => {
    expect(await count(Array(30).fill({ type: '' }))).toHaveLength(12);
  });
});
