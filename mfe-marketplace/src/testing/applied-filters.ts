import type { AppliedFilters } from '../features/search/types';

export const appliedFilters = (changes: Partial<AppliedFilters> = {}): AppliedFilters => ({
  typed: null,
  reading: {},
  search: null,
  type: null,
  location: null,
  minPrice: null,
  maxPrice: null,
  maxCash: null,
  propertyType: null,
  minBeds: null,
  maxBeds: null,
  minBaths: null,
  furnishing: null,
  amenities: [],
  agent: null,
  near: null,
  radius: null,
  bounds: null,
  sort: 'newest',
  ...changes,
});
