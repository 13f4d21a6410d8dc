import { buildLink, mayEnter, pageArguments, queryObject, sameSitePath } from '.';

test('a link fills its path and puts the rest in the query, as text', () => {
  expect(buildLink('/properties/:id', { id: 'a/b', search: 'Osu & Labone', page: undefined })).toBe(
    '/properties/a%2Fb?search=Osu+%26+Labone',
  );
  expect(buildLink('/dashboard/:tab', { page: 2 })).toBe('/dashboard?page=2');
  expect(buildLink('/mortgage', { amount: 0, city: '' })).toBe('/mortgage?amount=0');
});

test.each([
  'https://example.com',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  '/a/..//example.com',
  'javascript:alert(1)',
  '//',
  '',
  null,
])('%j is not a place on this site', (candidate) => {
  expect(sameSitePath(candidate)).toBeUndefined();
});

test('a path on this site keeps its query and fragment', () => {
  expect(sameSitePath('/properties?type=rent#results')).toBe('/properties?type=rent#results');
});

test("a page function's arguments come from the path and the query", () => {
  const sources = { id: 'path.id', sort: 'query.sort', absent: 'query.absent', all: 'query' };

  expect(pageArguments(sources, { id: '7' }, new URLSearchParams('sort=newest&search='))).toEqual({
    id: '7',
    sort: 'newest',
    absent: '',
    all: { sort: 'newest' },
  });
});

test('a very long value is clipped between characters, and loses what PostgreSQL cannot hold', () => {
  const query = new URLSearchParams({ search: '🏠'.repeat(10_000), location: 'O\0su' });

  expect(queryObject(query)).toEqual({ search: '🏠'.repeat(300), location: 'Osu' });
});

test.each([
  [{ status: 'loading', user: null }, ['everyone']],
  [{ status: 'signed-out', user: null }, ['everyone', 'signed-out']],
  [{ status: 'signed-in', user: { role: 'user' } }, ['everyone', 'signed-in']],
  [{ status: 'signed-in', user: { role: 'landlord' } }, ['everyone', 'signed-in', 'landlord']],
  [
    { status: 'signed-in', user: { role: 'admin' } },
    ['everyone', 'signed-in', 'landlord', 'admin'],
  ],
])('%j may enter %j', (auth, allowed) => {
  const levels = ['everyone', 'signed-out', 'signed-in', 'landlord', 'admin'];

  expect(levels.filter((access) => mayEnter(auth, access))).toEqual(allowed);
});
