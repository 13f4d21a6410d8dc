import { formatNumber, pluralise } from '@efie/shared-ui';
import type { ListingSummary, PricePeriod } from './listing-summary';

const periods: Record<PricePeriod, string> = {
  month: 'a month',
  year: 'a year',
  term: 'for the whole term',
};

export function titleOf({ title }: ListingSummary): string {
  return title.trim() || 'Untitled Property';
}

export function locationOf({ location }: ListingSummary): string {
  return location ?? 'Location not specified';
}

/** What the price pays for. A sale has no period. */
export function periodOf({ pricePeriod }: ListingSummary): string | undefined {
  return pricePeriod ? periods[pricePeriod] : undefined;
}

/** "GH₵1,500 a month", and only the figure for a sale. */
export function withPeriod(figure: string, { pricePeriod }: Pick<ListingSummary, 'pricePeriod'>) {
  return pricePeriod ? `${figure} ${periods[pricePeriod]}` : figure;
}

export function countProperties(count: number): string {
  return pluralise(count, 'property', 'properties');
}

/** A search of a large catalogue rounds its total down to thousands. */
export const mayBeRounded = (total: number) => total > 0 && total % 1000 === 0;

export const formatTotal = (total: number) =>
  formatNumber(total) + (mayBeRounded(total) ? '+' : '');

export const countMatches = (total: number) =>
  `${formatTotal(total)} ${total === 1 ? 'property' : 'properties'}`;

/** Null where a home does not say. A shop or an office counts only those it has, and land none. */
export function roomsOf({ category, bedrooms, bathrooms }: ListingSummary) {
  function shown(count: number | null) {
    if (category === 'Residential') return count;
    return category === 'Commercial' && count ? count : undefined;
  }
  return { beds: shown(bedrooms), baths: shown(bathrooms) };
}

/** For a table, where a gap must be named. */
export const orNotStated = (count: number | null | undefined) =>
  count === null ? 'Not stated' : count;

export function areaOf({ area }: ListingSummary): string | undefined {
  return area ? `${formatNumber(area)} sqft` : undefined;
}

export function plotOf({ plot, plotSize }: ListingSummary): string | undefined {
  return plot
    ? `${formatNumber(plot.width)} × ${formatNumber(plot.length)} ft`
    : (plotSize ?? undefined);
}
