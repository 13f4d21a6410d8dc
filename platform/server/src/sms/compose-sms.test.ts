import { composeSms } from './compose-sms';

const site = { siteName: 'Efie', siteUrl: 'https://example.com' };
const textOf = (body, link = null) =>
  composeSms({ address: '+233244123456', body, link }, site).text;

test.each([
  ['Rent GH₵1,500 or ¢1,400', 'Efie: Rent GHS 1,500 or GHS 1,400'],
  ['Ɔdɔ’s “café” – Kwabenya…', `Efie: Odo's "cafe" - Kwabenya...`],
  ['🏠 Flat [new] | 70×100\n~`', 'Efie: Flat new 70x100'],
])('“%s” is sent in GSM-7', (body, text) => expect(textOf(body)).toBe(text));

test('long words are cut to one segment, and the link never is', () => {
  const text = textOf('₵ house '.repeat(40), '/available?token=abc');
  expect(text.length).toBeLessThanOrEqual(160);
  expect(text).toMatch(/^Efie: GHS house .*\.{3} https:\/\/example\.com\/available\?token=abc$/);
});
