import { formatMoney, pluralise } from '@efie/shared-ui';
import { inCurrency } from '../currencies';
import { formatDuration } from '../duration';
import { furnishingLabels, plotLabel, typeLabels } from './filter-labels';
import type { SearchQuery } from './search-query';
import type { AppliedFilters } from './types';

interface ActiveFilter {
  label: string;
  /** The change that takes this filter off. */
  removal: SearchQuery;
}

function roomsLabel(room: string, min: number | null, max: number | null) {
  if (max === null) return min !== null && `${min}+ ${room}s`;
  const most = pluralise(max, room);
  if (min === null) return `Up to ${most}`;
  return min === max ? most : `${min}–${most}`;
}

function distanceLabel({ near, radius }: AppliedFilters) {
  const centre = near?.place?.name ?? 'the detected location';
  return near && (radius ? `Within ${radius} km of ${centre}` : `Distance from ${centre}`);
}

/** Describes what the database applied, so a value that it ignored is never shown as a filter. */
export function activeFilters(filters: AppliedFilters): ActiveFilter[] {
  const { search, type, minPrice, maxPrice, maxCash, furnishing, amenities, facets, rate } =
    filters;
  const money = (pesewas: number) => (rate ? inCurrency(pesewas, rate, 7) : formatMoney(pesewas));
  const labels: [label: string | false | null | undefined, ...parameters: string[]][] = [
    [search && `“${search.replace(/["“”]/g, '') || search}”`, 'search'],
    [filters.agent && `Listed by ${filters.agent.name ?? 'a former agent'}`, 'agent'],
    [type && typeLabels[type], 'type'],
    [roomsLabel('bedroom', filters.minBeds, filters.maxBeds), 'minBeds', 'maxBeds'],
    [filters.propertyType?.name, 'propertyType'],
    [filters.location?.name, 'location'],
    [filters.except && `Not in ${filters.except}`, 'except'],
    [distanceLabel(filters), 'near', 'radius'],
    [filters.bounds && 'Map area', 'bounds'],
    [minPrice !== null && `From ${money(minPrice)}`, 'minPrice'],
    [maxPrice !== null && `Up to ${money(maxPrice)}`, 'maxPrice'],
    [maxCash !== null && `Up to ${money(maxCash)} to move in`, 'maxCash'],
    [
      filters.maxAdvance !== null && `Advance up to ${formatDuration(filters.maxAdvance)}`,
      'maxAdvance',
    ],
    [filters.plot && plotLabel(filters.plot), 'plot'],
    [roomsLabel('bathroom', filters.minBaths, filters.maxBaths), 'minBaths', 'maxBaths'],
    [furnishing && furnishingLabels[furnishing], 'furnishing'],
  ];
  const slugs = amenities.map(({ slug }) => slug);

  return [
    ...labels.flatMap(([label, ...names]) =>
      label ? [{ label, removal: Object.fromEntries(names.map((name) => [name, ''])) }] : [],
    ),
    ...facets.map((facet) => {
      const others = facets.filter(
        (other) => other !== facet && other.parameter === facet.parameter,
      );
      return {
        label: facet.label,
        removal: { [facet.parameter]: others.map(({ value }) => value).join(',') },
      };
    }),
    ...amenities.map(({ name, slug }) => ({
      label: name,
      removal: { amenities: slugs.filter((other) => other !== slug).join(',') },
    })),
  ];
}
