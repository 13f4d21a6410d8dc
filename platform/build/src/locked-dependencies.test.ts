import { lockedDependencies } from './locked-dependencies';

const packages = {
  'node_modules/@efie/shared-ui': { link: true, resolved: 'shared-ui' },
  'shared-ui': { version: '1.0.0', dependencies: { clsx: '^2' } },
  'node_modules/clsx': { version: '2.1.1' },
  'node_modules/leaflet': { version: '1.9.4' },
  'node_modules/chart': { version: '1.0.0', dependencies: { clsx: '^1', chart: '*' } },
  'node_modules/chart/node_modules/clsx': { version: '1.2.0' },
  'mfe-mortgage/node_modules/leaflet': { version: '2.0.0' },
};

test("an app's dependencies include those of its libraries, and none of another app's", () => {
  expect(lockedDependencies(packages, 'mfe-content', ['@efie/shared-ui'])).toEqual(['clsx@2.1.1']);
});

test('the nearest copy of a package counts, and a cycle ends', () => {
  expect(lockedDependencies(packages, 'mfe-mortgage', ['chart', 'leaflet'])).toEqual([
    'chart@1.0.0',
    'clsx@1.2.0',
    'leaflet@2.0.0',
  ]);
});
