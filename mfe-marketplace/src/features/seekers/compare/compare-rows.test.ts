import { sampleListing } from '../../../testing/sample-listing';
import { compareRows } from './compare-rows';

const differences = (first, second) =>
  compareRows([sampleListing(first), sampleListing(second)])
    .filter(({ differs }) => differs)
    .map(({ label, values }) => [label, ...values]);

test('twins differ in nothing, and a fact that fits neither is left out', () => {
  expect(differences({}, { id: 8 })).toEqual([]);
  const labels = compareRows([sampleListing(), sampleListing()]).map(({ label }) => label);
  expect(labels).toContain('Beds');
  expect(labels).not.toContain('Deposit');
});

test('land has a plot and no rooms', () => {
  expect(differences({}, { category: 'Land', plot: { width: 70, length: 100 } })).toEqual([
    ['Property type', 'Residential', 'Land'],
    ['Beds', '3', 'N/A'],
    ['Baths', '1', 'N/A'],
    ['Plot size', 'N/A', '70 × 100 ft'],
  ]);
});

test('an unstated fee differs from a free one, and a long advance is flagged', () => {
  const rental = (terms) => ({
    listingType: 'For Rent',
    terms: { ...sampleListing().terms, ...terms },
  });
  expect(
    differences(rental({ advanceMonths: 6, deposit: 0 }), rental({ advanceMonths: 24 })),
  ).toEqual([
    ['Advance', '6 months', '24 months (over 6)'],
    ['Deposit', 'GH₵0', 'Not stated'],
  ]);
});

test('a service charge has a row when either states one', () => {
  const terms = { ...sampleListing().terms, serviceCharge: 30_000, serviceChargeDue: 180_000 };
  expect(differences({ terms }, {})).toEqual([
    ['Service charge', 'GH₵300 a month, paid in advance', 'Not stated'],
  ]);
});

test('each amenity of either has a row', () => {
  expect(differences({ amenities: ['Pool', 'Borehole'] }, { amenities: ['Borehole'] })).toEqual([
    ['Pool', 'Yes', 'Not stated'],
  ]);
});

test('what is unknown is not compared as zero', () => {
  const free = { deposit: 0, commission: 120_000, commissionShare: { percent: 10 }, viewingFee: 0 };
  const rental = (terms, bedrooms) => ({
    listingType: 'For Rent',
    bedrooms,
    cashToMoveIn: 1_260_000,
    terms: { ...sampleListing().terms, ...free, ...terms },
  });
  expect(differences(rental({}, 0), rental({ commission: null }, null))).toEqual([
    ['Beds', '0', 'Not stated'],
    ['Cash to move in', 'GH₵12,600', 'At least GH₵12,600'],
    ['Commission', 'GH₵1,200 (10% of the advance)', '10% of the advance'],
  ]);
});
