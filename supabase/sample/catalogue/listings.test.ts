import { buildListings } from './listings';

const listings = buildListings();
const count = (fits) => listings.filter(fits).length;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

test('the catalogue is about 200 listings, and the same every time', () => {
  expect(listings.length).toBeGreaterThanOrEqual(190);
  expect(listings.length).toBeLessThanOrEqual(215);
  expect(buildListings()).toEqual(listings);
});

test.each(['Accra', 'Tema', 'Kumasi', 'Takoradi', 'Cape Coast', 'Tamale'])(
  '%s has sales, rentals, leases, land, and a home for GH₵350,000',
  (city) => {
    const kinds = listings
      .filter(({ area }) => area.city === city)
      .flatMap(({ columns }) => [columns.listing_type, columns.category]);

    expect(kinds).toEqual(expect.arrayContaining(['For Sale', 'For Rent', 'For Lease', 'Land']));
    expect(
      count(
        ({ area, columns: { listing_type, category, status, price } }) =>
          area.city === city &&
          `${status} ${category} ${listing_type}` === 'Available Residential For Sale' &&
          price &&
          price <= 35_000_000,
      ),
    ).toBeGreaterThan(0);
  },
);

test.each([
  ['no price', ({ columns }) => columns.price === null],
  ['no photo', ({ pictures }) => pictures.length === 0],
  ['no position', ({ position }) => position === null],
  ['no contact', ({ contact }) => contact === null],
  ['a video', ({ videoVariant }) => videoVariant !== null],
  ['a draft', ({ columns }) => columns.status === 'Draft'],
  ['an offer', ({ columns }) => columns.status === 'Under Offer'],
])('a few have %s', (_name, fits) => {
  expect(count(fits)).toBeGreaterThanOrEqual(2);
  expect(count(fits)).toBeLessThanOrEqual(5);
});

test.each([
  ['East Legon', 'For Sale', 'House', 4],
  ['Spintex', 'For Rent', 'Apartment', 2],
  ['Madina', 'For Rent', 'Chamber and Hall', 1],
])('%s has five priced listings %s of the kind %s', (name, listing_type, subcategory, bedrooms) => {
  const comparable = count(
    ({ area, columns }) =>
      area.name === name &&
      columns.listing_type === listing_type &&
      columns.subcategory === subcategory &&
      columns.bedrooms === bedrooms &&
      columns.status === 'Available' &&
      columns.price,
  );

  expect(comparable).toBeGreaterThanOrEqual(5);
});

test('every featured listing can be reached on WhatsApp', () => {
  expect(count(({ isFeatured, contact }) => isFeatured && contact.whatsapp)).toBe(3);
});

test('prices are near the advertised market', () => {
  const cedis = (fits) => median(listings.filter(fits).map(({ columns }) => columns.price / 100));
  const house = cedis(({ columns }) => columns.listing_type === 'For Sale' && columns.bedrooms);
  const spintexRent = cedis(
    ({ area, columns }) =>
      area.name === 'Spintex' && columns.bedrooms === 2 && columns.price_period === 'month',
  );

  expect(Math.abs(house / 2_800_000 - 1)).toBeLessThan(0.3);
  expect(Math.abs(spintexRent / 5500 - 1)).toBeLessThan(0.3);
});

test('the words agree with the numbers', () => {
  for (const { area, columns } of listings) {
    const text = `${columns.title} ${columns.description}`;
    expect(columns.title).toContain(area.name);
    for (const [, stated] of text.matchAll(/(\d+)[- ]bedroom/g)) {
      expect(Number(stated)).toBe(columns.bedrooms);
    }
    for (const [, stated] of text.matchAll(/([\d,]+) sqft/g)) {
      expect(Number(stated.replaceAll(',', ''))).toBe(columns.area);
    }
  }
});

test('no page of results repeats a cover', () => {
  const covers = listings.flatMap(({ pictures: [cover] }) => (cover ? JSON.stringify(cover) : []));

  for (const [index, cover] of covers.entries()) {
    expect(covers.slice(index + 1, index + 12)).not.toContain(cover);
  }
});
