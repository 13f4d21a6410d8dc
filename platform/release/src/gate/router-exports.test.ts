import { described } from '../testing/descriptors';
import { routerExports } from './router-exports';

const shell = (...names) => described('shell', { providesExports: { 'react-router-dom': names } });
const using = (...names) => described('mortgage', { usesExports: { 'react-router-dom': names } });

test('a remote cannot use an export that the live shell does not share', () => {
  expect(
    routerExports([shell('Link'), using('Link')], [shell('Link'), using('Link', 'useBlocker')], {}),
  ).toEqual([
    {
      rule: 'router-exports',
      app: 'mortgage',
      message: 'mortgage uses useBlocker from react-router-dom, which the shell would not provide.',
    },
  ]);
});

test('a shell may drop an export only if no remote uses it', () => {
  const before = [shell('Link', 'Outlet'), using('Link')];

  expect(routerExports(before, [shell('Link'), using('Link')], {})).toEqual([]);
  expect(routerExports(before, [shell('Outlet'), using('Link')], {})).toMatchObject([
    { app: 'mortgage' },
  ]);
});
