type Moment = Date | string | number;

interface DateOptions {
  month?: 'long' | 'short';
  weekday?: 'long' | 'short';
}

const timeWithoutZone = /[T ]\d\d:\d\d(?::[\d.]+)?$/;

/** Browsers differ in order and punctuation, so only the parts come from them. */
function partsInGhana(moment: Moment, options: Intl.DateTimeFormatOptions) {
  // Ghana keeps UTC all year; without the "Z" a browser would assume its own zone.
  const date = new Date(
    typeof moment === 'string' && timeWithoutZone.test(moment) ? `${moment}Z` : moment,
  );
  if (Number.isNaN(date.getTime())) return undefined;
  const format = new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'Africa/Accra' });
  return Object.fromEntries(format.formatToParts(date).map(({ type, value }) => [type, value]));
}

/** "5 March 2026", or "Thu, 5 Mar 2026" with options. Empty for an invalid date. */
export function formatDate(moment: Moment, { month = 'long', weekday }: DateOptions = {}): string {
  const parts = partsInGhana(moment, { weekday, day: 'numeric', month, year: 'numeric' });
  if (!parts) return '';
  return `${weekday ? `${parts.weekday}, ` : ''}${parts.day} ${parts.month} ${parts.year}`;
}

/** "2:30 pm" */
export function formatTime(moment: Moment): string {
  const parts = partsInGhana(moment, { hour: 'numeric', minute: '2-digit', hourCycle: 'h12' });
  return parts ? `${parts.hour}:${parts.minute} ${parts.dayPeriod}`.toLowerCase() : '';
}

/** "5 March 2026, 2:30 pm" */
export function formatDateTime(moment: Moment, options?: DateOptions): string {
  const date = formatDate(moment, options);
  return date && `${date}, ${formatTime(moment)}`;
}
