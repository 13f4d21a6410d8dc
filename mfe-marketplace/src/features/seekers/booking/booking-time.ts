import { formatDate, formatTime } from '@efie/shared-ui';

/** Ghana keeps UTC all year, so its wall clock needs only the "Z". */
export const momentInGhana = (date: string, time: string) => `${date}T${time}:00Z`;

export const dateInGhana = (moment: number | string) => new Date(moment).toISOString().slice(0, 10);

export const longDate = (moment: string) => formatDate(moment, { weekday: 'long' });

/** "Friday, 5 March 2027, 10:00 am (Ghana time)" */
export const ghanaTime = (moment: string) =>
  `${longDate(moment)}, ${formatTime(moment)} (Ghana time)`;

/** "5:00 am your time", with the weekday if that differs. Nothing where the clocks agree. */
export function ownTime(
  moment: string,
  minutesBehindGhana = new Date(moment).getTimezoneOffset(),
): string | undefined {
  if (minutesBehindGhana === 0) return undefined;
  const clock = Date.parse(moment) - minutesBehindGhana * 60_000;
  const weekday = formatDate(clock, { weekday: 'short' }).split(',')[0];
  const day = dateInGhana(clock) === dateInGhana(moment) ? '' : `${weekday} `;
  return `${day}${formatTime(clock)} your time`;
}
