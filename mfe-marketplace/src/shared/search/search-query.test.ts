import { changedPath } from './search-query';

test('changing a filter keeps the others and returns to the first page', () => {
  const query = { search: 'Osu', type: 'buy', page: '3' };
  expect(changedPath(query, { type: 'rent' })).toBe('/properties?search=Osu&type=rent');
  expect(changedPath(query, { search: '', type: '' })).toBe('/properties');
});

test('every page but the first is named in the address', () => {
  expect(changedPath({ type: 'buy' }, { page: '2' })).toBe('/properties?type=buy&page=2');
  expect(changedPath({ type: 'buy', page: '2' }, { page: '1' })).toBe('/properties?type=buy');
});
