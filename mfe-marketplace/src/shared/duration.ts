import { pluralise } from '@efie/shared-ui';

/** "6 months", "2 years", "2 years 6 months" */
export function formatDuration(months: number): string {
  const years = Math.floor(months / 12);
  const rest = months % 12;
  if (years === 0) return pluralise(rest, 'month');
  return pluralise(years, 'year') + (rest > 0 ? ` ${pluralise(rest, 'month')}` : '');
}
