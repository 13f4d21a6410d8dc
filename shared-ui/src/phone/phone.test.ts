import fc from 'fast-check';
import { parsePhone } from '.';
import { formatPhone } from '../format/phone';

test.each([
  '024 412 3456',
  '+233 (0)24 412 3456',
  '233244123456',
  '00233244123456',
  '244123456',
  ' 024-412-3456 ',
  '\u202a+233 24 412 3456\u202c',
])('"%s" is one and the same number', (text) => {
  expect(parsePhone(text)).toBe('+233244123456');
});

test('a foreign number keeps its country code', () => {
  expect(parsePhone('+44 20 7946 0958')).toBe('+442079460958');
  expect(parsePhone('0044 20 7946 0958')).toBe('+442079460958');
  expect(formatPhone('+442079460958')).toBe('+442079460958');
});

test.each([
  '',
  'call me',
  '024 412 345',
  '024 412 34567',
  '014 412 3456',
  '0244123456 / 0201234567',
  '030 212 3456 ext. 12',
])('"%s" is refused', (text) => {
  expect(parsePhone(text)).toBeUndefined();
});

test('every mobile and landline number is shown as it is typed at home', () => {
  const mobile = [
    '024',
    '025',
    '053',
    '054',
    '055',
    '059',
    '020',
    '050',
    '026',
    '027',
    '056',
    '057',
  ];
  const landline = Array.from({ length: 10 }, (_, digit) => `03${digit}`);
  const typed = fc
    .tuple(fc.constantFrom(...mobile, ...landline), fc.stringMatching(/^\d{3} \d{4}$/))
    .map((parts) => parts.join(' '));
  fc.assert(
    fc.property(typed, (text) => formatPhone(parsePhone(text) ?? '') === text),
    { seed: 233, numRuns: 1000 },
  );
});
