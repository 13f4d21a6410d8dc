import type { PageArguments } from '@efie/contract/core';

export interface Query {
  kind: string;
  function: string;
  arguments: PageArguments;
}

const searches = (kind: string, addresses: string[]): Query[] =>
  addresses.map((address) => ({
    kind,
    function: 'search_page',
    arguments: { filters: Object.fromEntries(new URLSearchParams(address)) },
  }));

const markers = (area: string, zoom: number, filters = {}): Query => ({
  kind: 'map',
  function: 'map_markers',
  arguments: { filters, area, zoom: String(zoom) },
});

const overview = (filters = {}): Query => ({
  kind: 'map',
  function: 'map_overview',
  arguments: { filters },
});

const areas = {
  ghana: '-3.5,4.5,1.5,11.5',
  accra: '-0.35,5.5,0.05,5.8',
  kumasi: '-1.72,6.6,-1.52,6.78',
  eastLegon: '-0.18,5.62,-0.14,5.66',
  street: '-0.185,5.552,-0.175,5.562',
};

/** Ten of each kind, from the narrowest to those that match the whole catalogue. */
export const queries = [
  ...searches('text', [
    'search=2 bedroom Spintex',
    'search=3bdrm house under 2m',
    'search=chamber and hall madina',
    'search=land kumasi',
    'search=Adjiriganor',
    'search=villa "East Legon"',
    'search=swimming pool',
    'search=gated compound borehole',
    'search=genrator',
    'search=water',
  ]),
  ...searches('filter', [
    '',
    'type=rent',
    'type=buy&location=accra',
    'type=rent&minPrice=1000&maxPrice=3000&minBeds=2',
    'type=land&sort=price-asc',
    'propertyType=apartment&furnishing=furnished',
    'location=greater-accra&minBeds=3&minBaths=2&sort=price-desc',
    'type=rent&maxCash=20000&sort=cash-asc',
    'amenities=borehole,parking',
    'location=east-legon&type=buy&maxPrice=3m',
  ]),
  ...searches('radius', [
    'near=5.636,-0.161&radius=1',
    'near=5.556,-0.182&radius=5',
    'near=5.603,-0.187&radius=10',
    'near=5.603,-0.187&radius=20&type=rent',
    'near=5.603,-0.187&radius=50',
    'near=kumasi&radius=10',
    'near=tema&radius=5&minBeds=3',
    'near=9.4,-0.84&radius=20&sort=price-asc',
    'near=5.636,-0.161',
    'search=apartment near Osu',
  ]),
  overview(),
  overview({ type: 'rent', location: 'accra' }),
  markers(areas.ghana, 7),
  markers(areas.accra, 11),
  markers(areas.accra, 11, { type: 'buy', minBeds: '3' }),
  markers(areas.kumasi, 12),
  markers(areas.eastLegon, 14),
  markers(areas.street, 16),
  ...searches('map', [`bounds=${areas.accra}`, `bounds=${areas.eastLegon}&type=rent`]),
  ...searches('deep page', [
    'page=50',
    'page=800',
    'page=4000',
    'page=1000000',
    'type=rent&page=300',
    'type=buy&sort=price-asc&page=200',
    'sort=price-desc&page=500',
    'location=accra&page=1000',
    'search=kitchen&page=100',
    'near=5.603,-0.187&radius=20&page=100',
  ]),
];

/** The other public pages whose work grows with the catalogue. */
export const pages: Query[] = [
  { kind: 'page', function: 'home_page', arguments: {} },
  { kind: 'page', function: 'listing_page', arguments: { listing_id: '1' } },
  ...['east-legon', 'accra', 'ashanti-region'].map((area) => ({
    kind: 'page',
    function: 'area_page',
    arguments: { area },
  })),
];
