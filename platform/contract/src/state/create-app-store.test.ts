import { jest } from '@jest/globals';
import { createApi } from '@reduxjs/toolkit/query/react';
import { createTestHost } from '../testing/test-host';
import { createAppStore, userChanged } from './create-app-store';
import { pageQuery, supabaseQuery } from './supabase-query';

const api = createApi({
  baseQuery: supabaseQuery,
  endpoints: (build) => ({ listingPage: build.query({ query: pageQuery('listing_page') }) }),
});
const reducers = { draft: (text = 'private', { type }) => (type === userChanged ? '' : text) };

const result = { found: true, data: 'A house' };
const firstData = {
  app: 'marketplace',
  function: 'listing_page',
  arguments: { listing_id: '7' },
  result,
};
const signedIn = (id, name = 'A user') => ({ status: 'signed-in', user: { id, name } });

function setUp(auth, answer = result) {
  const { host, setAuth } = createTestHost({ firstData: { ...firstData, result: answer } });
  setAuth(auth);
  const store = createAppStore({ api, reducers }, host);
  const cached = (id) =>
    api.endpoints.listingPage.select({ listing_id: id })(store.getState()).data;
  return { store, setAuth, cached };
}

test('the answer that came with the page is in the cache from the start, for its arguments only', () => {
  const { cached } = setUp({ status: 'signed-out', user: null });

  expect([cached('7'), cached('8')]).toEqual([result, undefined]);
});

test('"not found" is believed only for a visitor, for whom the server asked', () => {
  const missing = { found: false, data: null };
  const states = [
    { status: 'signed-out', user: null },
    { status: 'loading', user: null },
    signedIn('a'),
  ];

  expect(states.map((auth) => setUp(auth, missing).cached('7'))).toEqual([
    missing,
    undefined,
    undefined,
  ]);
});

test.each([
  ['logs out', signedIn('a'), { status: 'signed-out', user: null }],
  ['is replaced by another', signedIn('a'), signedIn('b')],
  ['logs in', { status: 'signed-out', user: null }, signedIn('a')],
])('private data goes when the user %s', (_name, before, after) => {
  const { store, setAuth, cached } = setUp(before);
  setAuth(after);

  expect([cached('7'), store.getState().draft]).toEqual([undefined, '']);
});

test.each([
  ['is first recognised', { status: 'loading', user: null }],
  ['changes their name', signedIn('a', 'Another name')],
])('the page keeps its data when the user %s', (_name, before) => {
  const { setAuth, cached } = setUp(before);
  setAuth(signedIn('a'));

  expect(cached('7')).toEqual(result);
});

test('a client that cannot load is an error to show, not a crash', async () => {
  const { store } = setUp(signedIn('a'));
  const { error } = await store.dispatch(api.endpoints.listingPage.initiate({ listing_id: '8' }));

  expect(error.message).toBe('The server could not be reached. Check your connection.');
});

test('a read whose user leaves while the client loads is not sent', async () => {
  const call = jest.fn();
  const { host, setAuth } = createTestHost({ supabase: () => Promise.resolve({}) });
  setAuth(signedIn('a'));

  const answer = supabaseQuery(call, { type: 'query', extra: host });
  setAuth({ status: 'signed-out', user: null });

  expect((await answer).error.code).toBe('PT401');
  expect(call).not.toHaveBeenCalled();
});
