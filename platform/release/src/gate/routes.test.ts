import { described, routesAt } from '../testing/descriptors';
import { routes } from './routes';

const marketplace = described('marketplace', routesAt('/', '/properties/add', '/properties/:id'));
const account = described('account', routesAt('/admin/:tab'));
const live = [marketplace, account];
const adding = (app, fields) => routes(live, [described(app, fields), ...live], {});

test('the app that has an address is named as the one to lose it', () => {
  expect(adding('content', routesAt('/'))).toEqual([
    {
      rule: 'routes',
      app: 'marketplace',
      message: 'marketplace owns /, and content would claim / too.',
    },
  ]);
});

test.each([
  '/properties/:slug',
  '/Properties/add/',
  '/properties/finance',
  '/:section/add',
  '/properties/:id/:tab?',
  '/properties/*',
])("%s takes an address from another app's route", (path) => {
  expect(adding('mortgage', routesAt(path))).toContainEqual(
    expect.objectContaining({ app: 'marketplace' }),
  );
});

test.each(['/mortgage', '/properties', '/properties/:id/finance', '/authors'])(
  '%s is free',
  (path) => {
    expect(adding('mortgage', routesAt(path))).toEqual([]);
  },
);

test('a redirect claims its address too', () => {
  expect(adding('mortgage', { redirects: [{ from: '/admin/users', to: '/' }] })).toMatchObject([
    { app: 'account' },
  ]);
});

test.each(['/releases', '/rest/v1/loans', '/_mail', '/healthz'])("%s is the server's", (path) => {
  expect(adding('mortgage', routesAt(path))).toMatchObject([
    { app: 'mortgage', message: expect.stringContaining('the server answers') },
  ]);
});

test("the shell may take a corner out of a remote's pattern, but not a remote's own address", () => {
  expect(adding('shell', routesAt('/admin/releases/:view?'))).toEqual([]);
  expect(adding('shell', routesAt('/properties/add'))).toHaveLength(1);
});

test('a clash that is live already blocks neither side', () => {
  const content = described('content', routesAt('/'));
  const before = [marketplace, content];

  expect(routes(before, [marketplace, { ...content, release: 'next' }], {})).toEqual([]);
  expect(routes(before, [content, { ...marketplace, release: 'next' }], {})).toEqual([]);
});
