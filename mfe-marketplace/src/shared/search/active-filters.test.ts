import { appliedFilters } from '../../testing/applied-filters';
import { activeFilters } from './active-filters';

const near = { latitude: 5.6, longitude: 0, place: { name: 'Osu', slug: 'osu' } };

test.each([
  [{ minBeds: 1, maxBeds: 1 }, '1 bedroom'],
  [{ minBeds: 2, maxBeds: 3 }, '2–3 bedrooms'],
  [{ minBeds: 4 }, '4+ bedrooms'],
  [{ maxBeds: 2 }, 'Up to 2 bedrooms'],
  [{ maxPrice: 0 }, 'Up to GH₵0'],
  [{ agent: { id: 7, name: 'Esi Cudjoe' } }, 'Listed by Esi Cudjoe'],
  [{ agent: { id: 7, name: null } }, 'Listed by a former agent'],
  [{ maxCash: 2_640_000 }, 'Up to GH₵26,400 to move in'],
  [{ near, radius: 5 }, 'Within 5 km of Osu'],
  [{ near: { ...near, place: null } }, 'Distance from the detected location'],
  [{ search: '"East Legon"' }, '“East Legon”'],
  [{ bounds: '0,5,1,6' }, 'Map area'],
])('%j is the chip "%s"', (filters, label) => {
  expect(activeFilters(appliedFilters(filters))).toMatchObject([{ label }]);
});

test('each filter comes off alone', () => {
  const amenities = [
    { name: 'Gym', slug: 'gym' },
    { name: 'Garden', slug: 'garden' },
  ];
  expect(activeFilters(appliedFilters({ type: 'rent', minBeds: 2, amenities }))).toEqual([
    { label: 'For Rent', removal: { type: '' } },
    { label: '2+ bedrooms', removal: { minBeds: '', maxBeds: '' } },
    { label: 'Gym', removal: { amenities: 'garden' } },
    { label: 'Garden', removal: { amenities: 'gym' } },
  ]);
});
