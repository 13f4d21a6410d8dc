import type { Furnishing, Named, SearchType } from './types';

export const typeLabels: Record<SearchType, string> = {
  buy: 'For Sale',
  rent: 'For Rent',
  lease: 'For Lease',
  land: 'Land',
};

export const furnishingLabels: Record<Furnishing, string> = {
  furnished: 'Furnished',
  'semi-furnished': 'Semi-furnished',
  unfurnished: 'Unfurnished',
};

export const plotLabel = (plot: string) =>
  plot.replace(/^(\d+)x(\d+)$/, '$1 × $2 ft').replace('half', 'Half');

/** In kilometres. */
export const radii = [1, 5, 10, 20, 50];

export const optionsFrom = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const optionsNamed = (choices: Named[] = []) =>
  choices.map(({ slug, name }) => ({ value: slug, label: name }));
