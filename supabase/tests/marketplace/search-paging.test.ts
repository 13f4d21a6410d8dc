import { ownerQuery } from '../../testing';
import { landlord, searchPage, titlesFound, uniqueWord } from '../fixtures';

const search = uniqueWord();
const titles = Array.from({ length: 26 }, (_, index) => `House ${index}`);

beforeAll(async () => {
  const { client } = await landlord();
  // Added in one request, so that they tie on price, date and relevance.
  const rows = titles.map((title) => ({
    title,
    description: search,
    status: 'Available',
    price: 1,
  }));
  await client.from('properties').insert(rows).throwOnError();
});

test.each(['relevance', 'newest', 'price-asc', 'price-desc'])(
  'paging through ties by %s shows each listing once',
  async (sort) => {
    const pages = await Promise.all(
      ['1', '2', '3'].map((page) => titlesFound({ search, sort, page })),
    );

    expect(pages.map((page) => page.length)).toEqual([12, 12, 2]);
    expect(pages.flat()).toEqual(titles.toReversed());
  },
);

test.each(['4', '9'.repeat(30)])('page %s, past the end, gives the last', async (page) => {
  const { data } = await searchPage({ search, page });

  expect(data).toMatchObject({ total: 26, page: 3, pageCount: 3, pageSize: 12 });
  expect(data.listings).toHaveLength(2);
});

describe('with more listings than the API returns at once', () => {
  const query = { search: uniqueWord() };
  let owner;

  // Each is dearer than the last, and 11 metres further north of Tema Community 1.
  beforeAll(async () => {
    owner = await landlord();
    await ownerQuery(
      `with lots as (
         insert into public.properties (owner_id, title, description, status, price)
         select $1, 'Lot ' || number, $2, 'Available', number
         from generate_series(1, 1001) as number
         returning id, price
       )
       insert into public.property_positions (property_id, latitude, longitude, publish_exact)
       select id, 5.645 + price / 1e4, 0, true from lots`,
      [owner.id, query.search],
    );
  }, 120_000);

  afterAll(() => ownerQuery('delete from public.properties where owner_id = $1', [owner.id]));

  test('listing 1,001 can be reached', async () => {
    const { data } = await searchPage({ ...query, sort: 'price-asc', page: '84' });

    expect(data).toMatchObject({ total: 1001, page: 84, pageCount: 84 });
    expect(data.listings.at(-1).title).toBe('Lot 1001');
  });

  test.each(['1', '8', '31', '84'])('page %s by distance has the right listings', async (page) => {
    expect(await titlesFound({ ...query, page, near: 'community-1' })).toEqual(
      await titlesFound({ ...query, page, sort: 'price-asc' }),
    );
  });
});

test('no results is one empty page', async () => {
  expect(await searchPage({ search: uniqueWord(), page: '5' })).toMatchObject({
    found: true,
    data: { listings: [], total: 0, page: 1, pageCount: 1 },
  });
});
