import { api } from '../../../api';
import type { AppliedFilters } from '../../../shared/search/types';

export const longestName = 80;

export interface SavedSearch {
  id: number;
  name: string;
  query: Record<string, string>;
  isMailed: boolean;
  filters: AppliedFilters;
  /** How many listings match it now. */
  total: number;
}

export const savedSearchApi = api.enhanceEndpoints({ addTagTypes: ['SavedSearch'] });
