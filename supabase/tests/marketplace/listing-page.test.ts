import { confirmedUser } from '../../testing';
import { admin, landlord, listingPage, moderate, placeId, publish } from '../fixtures';

let owner;
beforeAll(async () => {
  owner = await landlord();
});

const notFound = {
  found: false,
  title: 'Property not found',
  description: null,
  image: null,
  jsonLd: null,
  data: null,
};

test('a rental shows its place, terms, video and published contact', async () => {
  const { id } = await publish(owner, {
    title: 'Bright </script> flat',
    description: 'Near the\nmarket.',
    listing_type: 'For Rent',
    price: 150_050,
    price_period: 'month',
    advance_months: 6,
    commission: 0,
    amenities: ['Borehole'],
    place_id: await placeId('kasoa'),
  });
  const contact = { name: 'An Owner', phone: '+233000000001', whatsapp: null, email: null };
  const video = { url: 'https://example.com/tour.mp4', title: 'A tour' };
  await owner.client.from('property_contacts').insert({ property_id: id, ...contact });
  await owner.client.from('property_videos').insert({ property_id: id, ...video });

  expect(await listingPage(id)).toMatchObject({
    found: true,
    title: 'Bright </script> flat',
    description: 'For Rent in Kasoa, Accra: GH₵1,500.50 a month. Near the market.',
    jsonLd: { '@type': 'RealEstateListing', offers: { price: 1500.5, priceCurrency: 'GHS' } },
    data: {
      location: 'Kasoa, Accra',
      neighbourhood: { name: 'Kasoa', slug: 'kasoa' },
      city: { name: 'Accra', slug: 'accra' },
      region: 'Central',
      cashToMoveIn: 900_300,
      terms: { advanceMonths: 6, advance: 900_300, commission: 0, viewingFee: null },
      amenities: ['Borehole'],
      videos: [video],
      contact,
      land: null,
      isPublic: true,
    },
  });
});

test('land shows its plot and title, and no price reads "Price on request"', async () => {
  const { id } = await publish(owner, {
    category: 'Land',
    plot_width: 70,
    plot_length: 100,
    tenure: 'Leasehold',
    tenure_years_left: 88,
    grantor: 'Stool',
    land_documents: ['Indenture'],
  });
  const page = await listingPage(id);

  expect(page.description).toBe('For Sale: Price on request.');
  expect(page.jsonLd.offers).toBeUndefined();
  expect(page.data).toMatchObject({
    area: 7000,
    plot: { width: 70, length: 100 },
    land: { tenure: 'Leasehold', yearsLeft: 88, grantor: 'Stool', documents: ['Indenture'] },
  });
});

test("the lister's sign-in address and account phone are never shown", async () => {
  const user = await confirmedUser({ metadata: { role: 'landlord', phone: '+233000000777' } });
  const page = await listingPage((await publish(user)).id);

  expect(page.data.contact).toBeNull();
  expect(JSON.stringify(page)).not.toMatch(/example\.com|000000777/);
});

test.each(['', 'abc', '0', '-1', '1.5', '1e3', '1 or 1=1', '999999999', '9'.repeat(40), '١'])(
  'the id "%s" is not found',
  async (id) => {
    expect(await listingPage(id)).toEqual(notFound);
  },
);

test('a draft or hidden listing opens only for its owner and admins', async () => {
  const [other, operator] = await Promise.all([landlord(), admin()]);
  const [draft, hidden] = [await publish(owner, { status: 'Draft' }), await publish(owner)];
  await moderate(hidden.id, { is_hidden: true });

  for (const { id } of [draft, hidden]) {
    expect(await listingPage(id)).toEqual(notFound);
    expect(await listingPage(id, other.client)).toEqual(notFound);
    expect((await listingPage(id, owner.client)).data).toMatchObject({ id, isPublic: false });
    expect((await listingPage(id, operator.client)).found).toBe(true);
  }
});

test('similar listings are of the same kind and on the market', async () => {
  const shop = { category: 'Commercial', place_id: await placeId('dungu') };
  const [{ id }, alike] = [await publish(owner, shop), await publish(owner, shop)];
  const draft = await publish(owner, { ...shop, status: 'Draft' });
  const house = await publish(owner, { ...shop, category: 'Residential' });

  const ids = (await listingPage(id)).data.similar.map((card) => card.id);

  expect(ids[0]).toBe(alike.id);
  for (const absent of [id, draft.id, house.id]) expect(ids).not.toContain(absent);
});
