import { formatDate, formatDateTime, formatTime } from './date';

test('a moment abroad is shown in Ghana time', () => {
  expect(formatDateTime('2026-03-05T21:30:00-05:00')).toBe('6 March 2026, 2:30 am');
});

test('a date or a time without a zone is taken as Ghanaian', () => {
  expect(formatDate('2026-03-05')).toBe('5 March 2026');
  expect(formatTime('2026-03-05T14:30')).toBe('2:30 pm');
});

test('midnight and noon are both twelve', () => {
  expect(formatTime('2026-03-05T00:00:00Z')).toBe('12:00 am');
  expect(formatTime('2026-03-05T12:00:00Z')).toBe('12:00 pm');
});

test('a date can be short and name its weekday', () => {
  expect(formatDate('2026-09-03', { month: 'short', weekday: 'short' })).toBe('Thu, 3 Sep 2026');
});

test('an invalid date shows nothing rather than breaking the page', () => {
  expect([formatDate('soon'), formatTime(''), formatDateTime(NaN)]).toEqual(['', '', '']);
});

test.each(['long', 'short'])('the %s names of months and weekdays are those of Intl', (length) => {
  for (let month = 0; month < 12; month++) {
    const date = new Date(Date.UTC(2026, month, 15));
    const named = (part) => date.toLocaleString('en-US', { [part]: length, timeZone: 'UTC' });
    expect(formatDate(date, { month: length, weekday: length })).toBe(
      `${named('weekday')}, 15 ${named('month')} 2026`,
    );
  }
});
