import { readMessage } from '../../../mfe-marketplace/src/features/listers/editor/advert/read-message';
import { landlord } from '../fixtures';

let read;
beforeAll(async () => {
  const { client } = await landlord();
  const { data: places } = await client.rpc('place_list').throwOnError();
  const match = async (addresses) =>
    (await client.rpc('match_places', { addresses }).throwOnError()).data;
  read = async (message) =>
    (await readMessage(message, places, match)).map(({ values }) => ({
      ...values,
      place: places.find(({ id }) => String(id) === values.placeId)?.name,
    }));
});

const rent = (price, pricePeriod = 'month') => ({ listingType: 'For Rent', price, pricePeriod });
const sale = (price) => ({ listingType: 'For Sale', price, pricePeriod: '' });

test.each([
  [
    '2bdrm s/c @ Oyarifa 🔥 Ghc2,500/mth 1yr adv, viewing 100, 10% comm. Call 0244123456',
    {
      ...rent('2,500'),
      bedrooms: '2',
      place: 'Oyarifa',
      advance: '12',
      viewingFee: '100',
      commission: '10%',
      phone: '024 412 3456',
      amenities: ['Self-contained'],
    },
  ],
  [
    '*3 BEDROOM HOUSE FOR SALE* 🏠\n📍East Legon Hills\n✅ 4 washrooms\n✅ Boys quarters\n✅ No pool\n💰 ~$280,000~ $250k neg\n📞 Call Kofi on +233 24 412 3456\nWhatsApp 055 123 4567',
    {
      ...sale('$250,000'),
      priceType: 'Negotiable',
      kind: 'House',
      bedrooms: '3',
      bathrooms: '4',
      place: 'East Legon Hills',
      amenities: ["Boys' quarters"],
      contactName: 'Kofi',
      phone: '024 412 3456',
      whatsapp: '055 123 4567',
    },
  ],
  [
    'CHAMBER & HALL SELF CONTAIN AT MADINA GH¢800 A MONTH 2 YEARS ADVANCE OWN METER POLYTANK',
    {
      ...rent('800'),
      kind: 'Chamber and Hall',
      bedrooms: '1',
      place: 'Madina',
      advance: '24',
      amenities: ['Self-contained', 'Own prepaid meter', 'Water tank'],
    },
  ],
  [
    'Titled land for sale at Prampram, 70x100, 85k. 500m from the highway. Site plan, no indenture',
    {
      ...sale('85,000'),
      category: 'Land',
      plotWidth: '70',
      plotLength: '100',
      place: 'Prampram',
      documents: ['Title certificate', 'Site plan'],
    },
  ],
  [
    'half plot oyibi 45000gh',
    { ...sale('45,000'), category: 'Land', plotSize: 'Half plot', place: 'Oyibi' },
  ],
  [
    '𝟐 𝐛𝐞𝐝𝐫𝐨𝐨𝐦 apt, Tema Community 25. Monthly rent: 3000. Advance: 6 months. Deposit: 1 month. Service charge 200/month',
    {
      ...rent('3,000'),
      kind: 'Apartment',
      bedrooms: '2',
      place: 'Community 25',
      advance: '6',
      deposit: '1 month',
      serviceCharge: '200',
    },
  ],
  [
    'Single room Kasoa 300 cedis monthly 1 year advance 2 months deposit no commission free viewing',
    { ...rent('300'), advance: '12', deposit: '2 months', commission: '0', viewingFee: '0' },
  ],
  [
    'Shop to let in Osu opposite the post office, GHS 24,000 per annum, 100gh viewing fee',
    {
      ...rent('24,000', 'year'),
      category: 'Commercial',
      kind: 'Shop',
      place: 'Osu',
      viewingFee: '100',
    },
  ],
  [
    '3bdrm on one plot at Spintex, 10 mins drive to East Legon. Selling for 1.2m',
    { ...sale('1,200,000'), category: 'Residential', place: 'Spintex' },
  ],
  ['House for sale at Osu GH₵1,000,000', sale('1,000,000')],
  ['House for sale at Osu GHS 850 000', sale('850,000')],
  [
    '2 bed to let, Spintex. $1,000/month. 6 months advance',
    { ...rent('$1,000'), place: 'Spintex', advance: '6' },
  ],
  ['3 bedroom @ Adenta - 3,000 a month', { ...rent('3,000'), place: 'Adentan' }],
  ['Land at Dodowa 100x70 Ghc40,000 negotiable', { ...sale('40,000'), place: 'Dodowa' }],
  [
    'Land for sale at Prampram 70x100 GHS 45,000',
    { ...sale('45,000'), place: 'Prampram', plotWidth: '70' },
  ],
  [
    'LAND FOR SALE @ Prampram 70x100 GHS 45,000 per plot. 10 plots available',
    { ...sale('45,000'), plotWidth: '70' },
  ],
  [
    '2️⃣ bedroom at Comm 25 Tema, 2,000 monthly',
    { ...rent('2,000'), bedrooms: '2', place: 'Community 25' },
  ],
  ['Chamber & hall Kasoa 600 monthly', { ...rent('600'), place: 'Kasoa' }],
  ['House at Osu selling for 1.8 million. Currently rented at 5000 a month', sale('1,800,000')],
  ['5 bedroom Trasacco USD 1.5M. Rent also possible $6000/month', { listingType: '', price: '' }],
  ['2 bedroom at Osu, 1 year advance 2,500/month', { ...rent('2,500'), advance: '12' }],
  ['Flat for rent at Haatso 1.5k pm, water bill 50gh, total 18,000', rent('1,500')],
  ['House for sale at Tse Addo, was 900k now 750k. Rental income 4,000 monthly', sale('750,000')],
  ['2 bed for rent in Osu. Price in dollars: 900 per month', rent('$900')],
  [
    '2 bedroom at Zorblatt Gardens for rent 900/month',
    { placeId: '', location: 'Zorblatt Gardens' },
  ],
  ['2 bedroom for rent close to Madina 900/month', { place: undefined }],
])('reads %s', async (message, values) => {
  expect(await read(message)).toMatchObject([values]);
});

test.each([
  '2 bedroom at Madina 2500 1yr advance',
  '2 bedroom at Madina 2500 a year advance',
  '2 bedroom at Madina Ghc2500, 1 or 2 years advance',
])('a period that is not stated is not guessed: %s', async (message) => {
  expect(await read(message)).toMatchObject([rent('2,500', '')]);
});

test.each([
  'Flat for rent 2,000 - 2,500 a month',
  'Flat for rent 2-3k monthly',
  'Flat for rent, furnished 4000/month, unfurnished 3000/month',
  'Flat for rent $100 per night',
  'Hostel at Legon 3,500 per semester',
  'Room for rent Ghc 800 for 2 years',
  'Flat for rent 9,000 every 6 months',
  '5 plots for sale at Oyibi, 40k per plot',
  'Plots for sale at Oyibi from GHS 30,000',
  'House for sale £90,000',
  '2 bedroom house at Ablekuma, 2 years advance 36,000',
  'I NEED a 2 bedroom around Madina budget 2000 monthly',
  'SOLD ❌ 3 bedroom Kwabenya 900k',
  'Half plot for sale at Oyibi, 40k per plot',
  'House for sale at Madina 4000',
  'House for sale 250,000. Payment in dollars only',
  'House for sale Ghc 1.2',
  'House for sale, pay 2,000 monthly',
  'House for sale 1.200',
  'House for sale, built in 2019, ref 4521, call 0244123456',
  'Flat for rent, viewing fee 150, deposit 2000',
])('a price that is not certain is left empty: %s', async (message) => {
  expect(await read(message)).toMatchObject([{ price: '' }]);
});

test('a term with two values, or a deal with none, is left empty', async () => {
  const [flat] = await read(
    'Flat in Osu 900k, 6 months or 1 year advance, commission 5-10%, viewing 50-100',
  );
  expect(await read('Flat in Osu 900k')).toMatchObject([{ listingType: '' }]);
  expect([flat.advance, flat.commission, flat.viewingFee]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  'HOUSES FOR RENT\n1. 2 bedroom at Madina 1500/month\n2. 3 bedroom at Haatso 2500/month\n\nCall 0244123456',
  '2 bedroom for rent\nMadina\nGhc1500 a month\n2 washrooms, store room\n\n3 bedroom for rent\nHaatso\nGhc2500 a month\nCall 0244123456',
  '1️⃣ 2bdrm @ Madina 1500/mth\n2️⃣ 3bdrm @ Haatso 2500/mth 0244123456',
  'Ghc1500 a month\n2 bedroom at Madina\n\nGhc2500 a month\n3 bedroom at Haatso\n\n0244123456',
  '[30/12, 10:15] Ama: 2 bed at Madina 1500 monthly 0244123456\n[30/12, 10:16] Ama: 3 bed at Haatso 2500 monthly',
  '2 bed at Madina 1500 monthly. 3 bed at Haatso 2500 monthly. Call 0244123456',
])('several adverts are told apart, and share a number: %s', async (message) => {
  expect(await read(message)).toMatchObject([
    { ...rent('1,500'), bedrooms: '2', place: 'Madina', phone: '024 412 3456' },
    { ...rent('2,500'), bedrooms: '3', place: 'Haatso', phone: '024 412 3456' },
  ]);
});

test('what is said above or below them all is each one’s, and a list of features is one advert', async () => {
  expect(
    await read(
      'FOR RENT AT OYIBI\n\nSingle room 300 monthly\n2 bedroom 900 monthly, 2 years advance\n\n1 year advance. Viewing 50',
    ),
  ).toMatchObject([
    { ...rent('300'), place: 'Oyibi', advance: '12', viewingFee: '50' },
    { ...rent('900'), place: 'Oyibi', advance: '24', viewingFee: '50' },
  ]);
  expect(
    await read(
      'House for sale at Osu\n1. 3 bedrooms\n2. Fitted kitchen\n3. Office\n\nPrice 900k\n\nViewing 100',
    ),
  ).toHaveLength(1);
});

test.each(['\n', '\n\n'])('each advert takes the nearest heading above it (%j)', async (gap) => {
  const message = `FOR RENT\n2 bed Spintex 3000/mth${gap}HOUSES FOR SALE AT OYIBI\n4 bed GHS 1.6m\n3 bed 800k${gap}TO LET\n1 bed Osu 900\n2 bed Madina 4000`;
  expect(await read(message)).toMatchObject([
    { ...rent('3,000'), place: 'Spintex' },
    { ...sale('1,600,000'), place: 'Oyibi' },
    { ...sale('800,000'), place: 'Oyibi', kind: 'House' },
    { ...rent('900', ''), place: 'Osu' },
    { ...rent('4,000', ''), place: 'Madina' },
  ]);
});

test('terms that close a list are each advert’s', async () => {
  const all = { kind: 'Apartment', place: 'Oyarifa', advance: '12', viewingFee: '100' };
  expect(
    await read(
      'Apartments at Oyarifa\n1 bedroom - 2000\n2 bedrooms - 3000\nAll 1 year advance, per month. Viewing 100',
    ),
  ).toMatchObject([
    { ...rent('2,000'), ...all },
    { ...rent('3,000'), ...all },
  ]);
});
