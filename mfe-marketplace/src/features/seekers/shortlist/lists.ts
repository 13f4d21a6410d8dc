import { api } from '../../../api';

/** Each list is named after its table. */
export type ListName = 'favorites' | 'saved_properties';

export interface ListToasts {
  added: string;
  removed: string;
  failed: string;
}

export const listToasts: Record<ListName, ListToasts> = {
  favorites: {
    added: 'Added to favorites',
    removed: 'Removed from favorites',
    failed: 'Favorite update failed',
  },
  saved_properties: {
    added: 'Added to saved properties',
    removed: 'Removed from saved properties',
    failed: 'Save operation failed',
  },
};

export const shortlistApi = api.enhanceEndpoints({ addTagTypes: ['Shortlist'] });
