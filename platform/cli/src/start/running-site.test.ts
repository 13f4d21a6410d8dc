import { localOrigin } from './running-site';

test.each([
  ['0.0.0.0', 'http://127.0.0.1:3000'],
  ['::', 'http://[::1]:3000'],
  ['127.0.0.1', 'http://127.0.0.1:3000'],
])('a site bound to %s is reached at %s', (address, origin) => {
  expect(localOrigin(address, 3000)).toBe(origin);
});
