import { sampleEditable, samplePlaces as places } from '../../../../testing/sample-editable';

import { previewListing } from '../preview/preview-listing';
import { readValues } from './read-values';
import { toValues } from './to-values';

function read(typed, fields = {}, status = 'Draft') {
  const stored = sampleEditable(fields, status);
  return readValues({ ...toValues(stored.fields, places), ...typed }, { stored, places });
}

const pin = { digital_address: null, publish_exact: false };

test.each([
  {},
  { price: 123_456, deposit: 0, advance_months: 0, title: 'Ɔdɔ House' },
  { listing_type: 'For Lease', price_period: 'term', lease_term_months: 30, advance_months: 6 },
  { listing_type: 'For Sale', price_period: null, vat_included: false, viewing_fee: 5000 },
  { category: 'Commercial', bedrooms: 4, tenure: 'Leasehold', land_documents: ['Indenture'] },
  { category: 'Land', bedrooms: null, plot_width: 70, plot_length: 100, tenure_years_left: 45 },
  { deposit: 150_000, deposit_months: 1.5, commission_percent: 7.125, lease_term_months: 1 },
  { service_charge: 30_050, service_charge_in_advance: false },
  { position: { ...pin, latitude: 5.645, longitude: 0 } },
  { contact: { name: 'Ama', phone: '+233244123456', whatsapp: '+447400123456', email: null } },
  { contact: { name: 'Ama', phone: '+233000000001', whatsapp: '+233000000002', email: null } },
  { videos: [{ url: '/storage/v1/object/public/listing-videos/a.webm', title: null }] },
])('opening a listing with %j changes nothing', (fields) => {
  const { changes, edited, problems } = read({}, fields);

  expect([changes, edited, problems]).toEqual([{}, [], {}]);
});

test.each([
  [{ price: 'GH₵ 1.2m' }, { price: 120_000_000 }],
  [{ price: '' }, { price: null }],
  [{ price: '1000' }, {}],
  [{ deposit: '1 month' }, { deposit: 100_000, deposit_months: 1 }],
  [{ commission: '10%' }, { commission_percent: 10 }],
  [{ leaseTerm: 'Monthly' }, { lease_term_months: 1 }],
  [{ area: '7,000' }, { area: 7000 }],
  [{ description: ' a\0b ' }, { description: 'ab' }],
  [{ bedrooms: '3' }, { bedrooms: 3, title: '3-bedroom house for rent in Osu' }],
  [{ kind: 'Single Room' }, { subcategory: 'Single Room', title: 'Single room for rent in Osu' }],
  [{ pin: '5.639° N, 0.162° W' }, { position: { ...pin, latitude: 5.639, longitude: -0.162 } }],
  [
    {
      videos: [
        { url: 'youtu.be/abc', title: '' },
        { url: '', title: '' },
      ],
    },
    { videos: [{ url: 'https://youtu.be/abc', title: null }] },
  ],
])('%j is saved as %j', (typed, changes) => {
  expect(read(typed).changes).toEqual(changes);
});

test.each([
  [{ price: '$160k' }, { price: 'The site has no dollar rate, so give the price in cedis' }],
  [{ price: '0' }, { price: 'Leave it empty for "Price on request"' }],
  [{ viewingFee: '10%' }, { viewingFee: 'Enter an amount such as 1,500 or 1.2m' }],
  [{ deposit: '900bn' }, { deposit: 'The most is GH₵100,000,000,000' }],
  [{ deposit: '$100' }, { deposit: 'Give the amount in cedis' }],
  [
    { commission: '200%' },
    { commission: 'Enter an amount, months or a share: 1,500, 1 month or 10%' },
  ],
  [{ bathrooms: '2.5' }, { bathrooms: 'Enter a whole number from 0 to 100' }],
  [{ title: 'a'.repeat(141) }, { title: 'Use at most 140 characters' }],
  [{ pin: '-0.162, 5.639' }, { pin: 'That point is not in Ghana' }],
  [{ digitalAddress: 'GA-144-3422' }, { digitalAddress: 'Place the pin too, or leave this empty' }],
  [{ phone: '0244123456' }, { contactName: 'Say whom people should ask for' }],
  [{ contactName: 'Ama', phone: '024' }, { phone: 'Enter a number such as 024 412 3456' }],
  [{ contactName: 'Ama', email: 'a?bcc@example.com' }, { email: 'Invalid email format' }],
  [
    { videos: [{ url: 'javascript:alert(1)', title: '' }] },
    { videos: 'Enter a link that starts with https://' },
  ],
])('%j is refused, stays as typed, and holds up nothing else', (typed, problems) => {
  const reading = read({ ...typed, area: '900' });

  expect(reading.problems).toEqual(problems);
  expect(reading.changes).toEqual({ area: 900 });
  expect(reading.settled).toMatchObject(typed);
});

test.each([
  [{ placeId: '' }, { placeId: 'Choose a place from the list' }],
  [{ pricePeriod: 'term' }, { pricePeriod: 'Say what the price pays for' }],
  [{ listingType: 'For Lease' }, { leaseTerm: 'A lease needs its term' }],
  [
    { listingType: 'For Lease', leaseTerm: '2' },
    { leaseTerm: 'Enter a term such as 2 years or 18 months' },
  ],
  [
    { category: 'Land', plotWidth: '70' },
    { plotLength: 'Give both sides of the plot, or neither' },
  ],
])('%j cannot be published', (typed, problems) => {
  expect(read(typed).problems).toEqual(problems);
});

test('a live listing that never had a place can still be saved', () => {
  expect(read({}, { place_id: null }, 'Available').problems).toEqual({});
});

test('a change of kind clears what no longer fits, whether it was shown or not', () => {
  const shop = { title: 'A shop', category: 'Commercial', bathrooms: 1, deposit: 500 };

  expect(read({ category: 'Land', listingType: 'For Sale' }, shop).changes).toEqual({
    category: 'Land',
    listing_type: 'For Sale',
    bedrooms: null,
    bathrooms: null,
    price_period: null,
    deposit: null,
  });
});

test('1,000 a month for 24 months with 10% commission is GH₵26,400 to move in', () => {
  const { changes } = read({ advance: '24', commission: '10%' });

  expect(previewListing(sampleEditable(), changes, places).cashToMoveIn).toBe(2_640_000);
});

test.each([
  [{ price: '2,000' }, { price: 200_000, commission: 240_000 }],
  [
    { price: 'soon', advance: '6' },
    { advance_months: 6, commission: 150_000 },
  ],
  [{ commission: '3,000' }, { commission_percent: null }],
  [{ commission: '' }, { commission: null, commission_percent: null }],
])('with 10%% of 12 months at 2,500, %j is saved as %j', (typed, changes) => {
  const fields = {
    price: 250_000,
    advance_months: 12,
    commission: 300_000,
    commission_percent: 10,
  };

  expect(read(typed, fields).changes).toEqual(changes);
});

test('a place that is not listed needs its name, and a town or a pin', () => {
  const problemWith = (typed) => read({ placeId: '', ...typed }).problems.placeId;
  expect(problemWith({ location: 'Nowhere Gardens' })).toMatch(/its town/);
  expect(problemWith({ location: 'Nowhere Gardens', pin: '5.7, -0.2' })).toBeUndefined();
});

test('a price in dollars is pegged, at the site’s rate', () => {
  const stored = sampleEditable();
  const values = { ...toValues(stored.fields, places), price: '$1,500' };
  expect(readValues(values, { stored, places, dollarRate: 12.3456 }).changes).toEqual({
    price: 1_851_840,
    dollar_price: 150_000,
  });
  expect(readValues(values, { stored, places }).problems.price).toMatch(/no dollar rate/);
  expect(read({}, { dollar_price: 10_000 }).changes).toEqual({});
  expect(read({ price: '900' }, { dollar_price: 10_000 }).changes).toEqual({
    price: 90_000,
    dollar_price: null,
  });
});
