type Moment = Date | string | number;

interface DateOptions {
  month?: 'long' | 'short';
  weekday?: 'long' | 'short';
}

const timeWithoutZone = /[T ]\d\d:\d\d(?::[\d.]+)?$/;

// Not from `Intl`: browsers differ in order and punctuation, and it is slow to start on a phone.
const months =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const weekdays = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

const shorten = (name = '', length: 'long' | 'short') =>
  length === 'short' ? name.slice(0, 3) : name;

/** Ghana keeps UTC all year; without the "Z" a browser would assume its own zone. */
function inGhana(moment: Moment) {
  const date = new Date(
    typeof moment === 'string' && timeWithoutZone.test(moment) ? `${moment}Z` : moment,
  );
  return Number.isNaN(date.getTime()) ? undefined : date;
}

/** "5 March 2026", or "Thu, 5 Mar 2026" with options. Empty for an invalid date. */
export function formatDate(moment: Moment, { month = 'long', weekday }: DateOptions = {}): string {
  const date = inGhana(moment);
  if (!date) return '';
  const day = `${date.getUTCDate()} ${shorten(months[date.getUTCMonth()], month)} ${date.getUTCFullYear()}`;
  return weekday ? `${shorten(weekdays[date.getUTCDay()], weekday)}, ${day}` : day;
}

/** "2:30 pm" */
export function formatTime(moment: Moment): string {
  const date = inGhana(moment);
  if (!date) return '';
  const [hours, minutes] = [date.getUTCHours(), String(date.getUTCMinutes()).padStart(2, '0')];
  return `${hours % 12 || 12}:${minutes} ${hours < 12 ? 'am' : 'pm'}`;
}

/** "5 March 2026, 2:30 pm" */
export function formatDateTime(moment: Moment, options?: DateOptions): string {
  const date = formatDate(moment, options);
  return date && `${date}, ${formatTime(moment)}`;
}
