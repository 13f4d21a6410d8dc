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

test('no results is one empty page', async () => {
  expect(await searchPage({ search: uniqueWord(), page: '5' })).toMatchObject({
    found: true,
    data: { listings: [], total: 0, page: 1, pageCount: 1 },
  });
});
