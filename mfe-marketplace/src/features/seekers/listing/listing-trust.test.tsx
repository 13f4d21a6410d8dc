import { screen, within } from '@testing-library/react';
import { fact, openListing } from '../../../testing/open-listing';
import { sampleListing } from '../../../testing/sample-listing';

const section = (name) => screen.queryByRole('region', { name });
const rental = (terms, changes = {}) => ({
  listingType: 'For Rent',
  price: 100_000,
  pricePeriod: 'month',
  terms: { ...sampleListing().terms, ...terms },
  ...changes,
});

describe('cash to move in', () => {
  test('is itemised and totalled', async () => {
    const terms = { advanceMonths: 24, advance: 2_400_000, commission: 240_000 };
    await openListing(rental({ ...terms, deposit: 0, viewingFee: 0 }, { cashToMoveIn: 2_640_000 }));

    expect(['Advance (2 years)', 'Commission', 'Total'].map(fact)).toEqual([
      'GH₵24,000',
      'GH₵2,400',
      'GH₵26,400',
    ]);
    expect(screen.getByText('GH₵26,400 to move in')).toBeVisible();
  });

  test('is a floor when a fee is not stated, and a lease states its term', async () => {
    const lease = { listingType: 'For Lease', pricePeriod: 'term', cashToMoveIn: 900_000 };
    await openListing(rental({ leaseTermMonths: 30, advance: 900_000, commission: 0 }, lease));

    expect(['Lease term', 'Deposit', 'Commission', 'Total'].map(fact)).toEqual([
      '2 years 6 months',
      'Not stated',
      'GH₵0',
      'At least GH₵9,000',
    ]);
    expect(screen.getByText('At least GH₵9,000 to move in')).toBeVisible();
  });

  test('has no total when the advance is not stated', async () => {
    await openListing(rental({ deposit: 100_000 }));
    expect(['Advance', 'Total'].map(fact)).toEqual(['Not stated', 'Not stated']);
  });

  test('says what a fee is a share of, even when its amount is unknown', async () => {
    const shares = { depositShare: { months: 1.5 }, commissionShare: { percent: 10 } };
    await openListing(rental({ ...shares, deposit: 150_000 }));
    expect(['Deposit (1.5 months of rent)', 'Commission'].map(fact)).toEqual([
      'GH₵1,500',
      '10% of the advance',
    ]);
  });

  test.each([
    [1, 'month', null, /^$/],
    [1, 'month', 1, /^$/],
    [2, 'month', 1, /over one month.*asks for 2 months.*one month on a monthly tenancy/],
    [6, 'month', null, /over one month.*six months on a longer.*does not say how long/],
    [6, 'month', 12, /^$/],
    [6, 'year', null, /^$/],
    [7, 'month', null, /over six months.*one month on a monthly tenancy/],
    [12, 'year', null, /over six months/],
    [12, 'term', 24, /^$/],
  ])(
    '%i months of advance on a price by the %s, for a tenancy of %s, is noted as %s',
    async (advanceMonths, pricePeriod, leaseTermMonths, note) => {
      await openListing(rental({ advanceMonths, leaseTermMonths }, { pricePeriod }));
      expect(within(section('Cash to move in')).queryByRole('note')?.textContent ?? '').toMatch(
        note,
      );
    },
  );
});

test('a sale gives its commission, and rooms that are not stated are not zero', async () => {
  const terms = {
    ...sampleListing().terms,
    commission: 6_000_000,
    commissionShare: { percent: 5 },
  };
  await openListing({ terms, bedrooms: 0, bathrooms: null });
  expect(['Commission', 'Beds', 'Baths'].map(fact)).toEqual([
    'GH₵60,000 (5% of the price)',
    '0',
    'Not stated',
  ]);
});

test.each([
  ['Available', true],
  ['Under Offer', false],
  ['Sold', false],
])('a listing that is %s says when it was confirmed: %s', async (status, isShown) => {
  await openListing({ status, confirmedAt: '2026-03-05T23:30:00Z' });
  expect(screen.queryByText('Confirmed available on 5 March 2026') !== null).toBe(isShown);
});

test.each([
  ['An Agent', true, true],
  ['An Agent', false, false],
  ['A Caretaker', true, false],
])(
  'the contact %s, with the agent verified: %s, has the badge: %s',
  async (name, isVerified, hasBadge) => {
    await openListing({ contact: { name }, agent: { name: 'An Agent', isVerified } });
    expect(screen.queryByText('Verified agent') !== null).toBe(hasBadge);
  },
);

test('the price is set against its median, its history and a dated rate', async () => {
  await openListing(
    rental(
      {},
      {
        neighbourhood: { name: 'Osu', slug: 'osu' },
        neighbourhoodMedian: { price: 100_000, median: 125_000, count: 6 },
        priceHistory: [
          { price: 100_000, pricePeriod: 'month', askedAt: '2026-03-05T10:00:00Z' },
          { price: 110_000, pricePeriod: 'month', askedAt: '2026-01-02T10:00:00Z' },
        ],
        exchangeRates: [{ currency: 'USD', cedisPerUnit: 12.5, date: '2026-03-01' }],
      },
    ),
  );
  const prices = within(section('About the price'));

  expect(prices.getByRole('heading', { name: '20% below the median in Osu' })).toBeVisible();
  expect(fact('Median')).toBe('GH₵1,250 a month');
  expect(prices.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    '5 Mar 2026Down 9%GH₵1,000 a month',
    '2 Jan 2026GH₵1,100 a month',
  ]);
  expect(fact('US$1 = GH₵12.50 on 1 Mar 2026')).toBe('About US$80 a month');
});

test('a price on request has no figure in another currency', async () => {
  const exchangeRates = [{ currency: 'USD', cedisPerUnit: 12.5, date: '2026-03-01' }];
  await openListing({ price: null, exchangeRates });
  expect(section('About the price')).toBeNull();
});

describe('land', () => {
  const labels = ['Plot sides', 'Tenure', 'Years left', 'Grantor', 'Documents'];
  const unstated = { tenure: null, yearsLeft: null, grantor: null, documents: [] };

  test('shows its title, a checklist and no rooms', async () => {
    const land = {
      tenure: 'Leasehold',
      yearsLeft: 88,
      grantor: 'Stool',
      documents: ['Indenture', 'Site plan'],
    };
    await openListing({ category: 'Land', plot: { width: 70, length: 100 }, land });

    expect(labels.map(fact)).toEqual([
      '70 × 100 ft',
      'Leasehold',
      '88',
      'Stool',
      'Indenture, Site plan',
    ]);
    expect(['Beds', 'Baths'].map(fact)).toEqual([undefined, undefined]);
    expect(section('Land and title')).toHaveTextContent(/Lands Commission.*at most 50 years/);
    expect(screen.queryByText('Ask when this freehold was granted')).toBeNull();
  });

  test('says what the lister has not stated', async () => {
    await openListing({ category: 'Land', land: unstated });
    expect(labels.map(fact)).toEqual(Array(5).fill('Not stated'));
  });

  test('questions a freehold in family land', async () => {
    await openListing({
      category: 'Land',
      land: { ...unstated, tenure: 'Freehold', grantor: 'Family' },
    });
    expect(screen.getByText('Ask when this freehold was granted')).toBeVisible();
    expect(fact('Years left')).toBeUndefined();
  });
});
