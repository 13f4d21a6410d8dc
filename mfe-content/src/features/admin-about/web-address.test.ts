import { webAddress } from './web-address';

test.each([
  ['HTTPS://Example.com/efie', 'https://example.com/efie'],
  ['example.com/@efie', 'https://example.com/@efie'],
  ['javascript:alert(1)', undefined],
  ['http://example.com', undefined],
  ['ama@example.com', undefined],
  ['our page', undefined],
  ['', undefined],
])('%j reads as %j', (typed, address) => expect(webAddress(typed)).toBe(address));
