import { activeFilters, changedPath } from './search-query';

test('changing a filter keeps the others and returns to the first page', () => {
  const query = { search: 'Osu', type: 'buy', page: '3' };
  expect(changedPath(query, { type: 'rent' })).toBe('/properties?search=Osu&type=rent');
  expect(changedPath(query, { search: '', type: '' })).toBe('/properties');
});

test('every page but the first is named in the address', () => {
  expect(changedPath({ type: 'buy' }, { page: '2' })).toBe('/properties?type=buy&page=2');
  expect(changedPath({ type: 'buy', page: '2' }, { page: '1' })).toBe('/properties?type=buy');
});

test('each applied filter has a label, and comes off alone', () => {
  const amenities = [
    { name: 'Gym', slug: 'gym' },
    { name: 'Garden', slug: 'garden' },
  ];
  const filters = { search: null, type: 'rent', location: null, minPrice: null, maxPrice: 0 };
  expect(activeFilters({ ...filters, amenities })).toEqual([
    { label: 'For Rent', removal: { type: '' } },
    { label: 'Up to GH₵0', removal: { maxPrice: '' } },
    { label: 'Gym', removal: { amenities: 'garden' } },
    { label: 'Garden', removal: { amenities: 'gym' } },
  ]);
});
