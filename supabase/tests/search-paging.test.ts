import { ownerQuery } from '../testing';
import { landlord, searchPage, titlesFound, uniqueWord } from './fixtures';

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

test('listing 1,001 can be reached, past the most rows that the API returns at once', async () => {
  const [word, owner] = [uniqueWord(), await landlord()];
  await ownerQuery(
    `insert into public.properties (owner_id, title, description, status, price)
     select $1, 'Lot ' || number, $2, 'Available', number
     from generate_series(1, 1001) as number`,
    [owner.id, word],
  );
  const { data } = await searchPage({ search: word, sort: 'price-asc', page: '84' });
  await ownerQuery('delete from public.properties where owner_id = $1', [owner.id]);

  expect(data).toMatchObject({ total: 1001, page: 84, pageCount: 84 });
  expect(data.listings.at(-1).title).toBe('Lot 1001');
}, 120_000);

test('no results is one empty page', async () => {
  expect(await searchPage({ search: uniqueWord(), page: '5' })).toMatchObject({
    found: true,
    data: { listings: [], total: 0, page: 1, pageCount: 1 },
  });
});
