import { serviceClient } from '../../testing';
import { landlord, listingPage, moderate, placeId, publish, uniqueWord } from '../fixtures';

let owner;
beforeAll(async () => {
  owner = await landlord();
});

const edit = (id, columns) =>
  owner.client.from('properties').update(columns).eq('id', id).throwOnError();

describe('the price history', () => {
  const pricesOf = async (id) => (await listingPage(id)).data.priceHistory.map((row) => row.price);

  test('has each change, newest first, and no other edit', async () => {
    const { id, published_at } = await publish(owner, { price: 500 });
    for (const change of [
      { price: 400 },
      { price: 400 },
      { status: 'Under Offer' },
      { price: 450 },
    ]) {
      await edit(id, change);
    }

    expect(await pricesOf(id)).toEqual([450, 400, 500]);
    const first = (await listingPage(id)).data.priceHistory.at(-1);
    expect(new Date(first.askedAt)).toEqual(new Date(published_at));
  });

  test('never has a figure that was tried while the listing was not public', async () => {
    const { id } = await publish(owner, { status: 'Draft', price: 1 });
    await edit(id, { status: 'Available', price: 500 });
    await edit(id, { status: 'Withdrawn', price: 2 });
    await edit(id, { price: 400 });
    await edit(id, { status: 'Available' });

    expect(await pricesOf(id)).toEqual([400, 500]);
  });

  test('does not give away a price on request, or take a rent for a cut in a sale price', async () => {
    const { id } = await publish(owner, { price: 500 });
    await edit(id, { price: null });
    expect(await pricesOf(id)).toEqual([]);

    await edit(id, { listing_type: 'For Rent', price: 5, price_period: 'month' });
    expect(await pricesOf(id)).toEqual([5]);
  });
});

describe("the neighbourhood's median", () => {
  const medianOf = async ({ id }) => (await listingPage(id)).data.neighbourhoodMedian;
  const publishAll = (kind, changes) =>
    Promise.all(changes.map((change) => publish(owner, { ...kind, ...change })));
  const priced = (...prices) => prices.map((price) => ({ price }));
  const uniqueKind = async (columns, place = 'kanvili') => ({
    subcategory: uniqueWord(),
    place_id: await placeId(place),
    ...columns,
  });

  test('needs five comparable listings, and is their middle price', async () => {
    const kind = await uniqueKind({ bedrooms: 2 });
    const [first] = await publishAll(kind, priced(100, 200, 300, 9_000_000_000));
    expect(await medianOf(first)).toBeNull();

    await publishAll(kind, priced(400));
    expect(await medianOf(first)).toEqual({ price: 100, median: 300, count: 5 });
    await publishAll(kind, priced(500));
    expect(await medianOf(first)).toEqual({ price: 100, median: 350, count: 6 });
  });

  test('leaves out what is unlike, unpriced, off the market or a sample', async () => {
    const kind = await uniqueKind({ bedrooms: 2, price: 900 });
    const [first] = await publishAll(kind, priced(100, 200, 300, 400, 500));
    const others = await publishAll(kind, [
      {},
      {},
      { bedrooms: 3 },
      { subcategory: uniqueWord() },
      { listing_type: 'For Rent', price_period: 'month' },
      { place_id: await placeId('pedu') },
      { price: null },
      { status: 'Draft' },
      { status: 'Sold' },
    ]);
    await moderate(others[0].id, { is_hidden: true });
    await serviceClient().from('properties').update({ is_sample: true }).eq('id', others[1].id);

    expect(await medianOf(first)).toMatchObject({ median: 300, count: 5 });
    expect(await medianOf(others[6])).toBeNull();
    expect(await medianOf(others[8])).toBeNull();
  });

  test('compares leases by the month, and land by its size', async () => {
    const lease = { listing_type: 'For Lease', lease_term_months: 24, price_period: 'month' };
    const kind = await uniqueKind({ ...lease, category: 'Land', plot_width: 70, plot_length: 100 });
    const [first] = await publishAll(kind, [
      { price: 2400, price_period: 'term' },
      { price: 2400, price_period: 'year' },
      { price: 300, plot_width: 80 },
      ...priced(400, 500),
      { price: 9000, plot_width: 140 },
    ]);

    expect(await medianOf(first)).toEqual({ price: 100, median: 300, count: 5 });
  });

  test('is not given for a whole city', async () => {
    const [first] = await publishAll(
      await uniqueKind({ bedrooms: 2 }, 'tamale'),
      priced(1, 2, 3, 4, 5),
    );

    expect(await medianOf(first)).toBeNull();
  });
});
