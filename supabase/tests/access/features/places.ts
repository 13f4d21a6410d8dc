import { everyone, ids, members } from '../callers';
import { call } from '../entries';

const forAll = { openTo: 'visitors', allowed: everyone } as const;
const forMembers = { openTo: 'members', allowed: members } as const;
const home = {
  owner_id: ids.counterpart,
  status: 'Available',
  title: 'A home',
  bedrooms: 2,
  price: 77_700_000,
};
// Ashanti Region is the second place of every site.
const given = {
  properties: [1, 2, 3, 4, 5].map((turn) => ({
    ...home,
    id: 900_010 + turn,
    place_id: 2,
    location: 'Nowhere Gardens',
  })),
};

export const access = [
  call('place_list', { ...forAll, reveals: 'East Legon Hills, Accra' }),
  call('match_places', {
    ...forMembers,
    args: { addresses: [{ text: 'Osu' }] },
    reveals: '"isCertain":true',
  }),
  call('usual_prices', { ...forMembers, given, args: { place_ids: [2] }, reveals: '77700000' }),
  call('area_page', { ...forAll, given, args: { area: 'ashanti-region' }, reveals: '77700000' }),
  call('area_sitemap', { ...forAll, given, args: { page: 1 }, reveals: 'ashanti-region' }),
  call('admin_unknown_places', {
    openTo: 'members',
    allowed: ['admin'],
    given,
    reveals: 'Nowhere Gardens',
  }),
];
