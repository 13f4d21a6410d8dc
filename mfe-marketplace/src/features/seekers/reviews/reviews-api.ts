import { api } from '../../../api';

export const reviewsApi = api.enhanceEndpoints({ addTagTypes: ['Reviews'] });

export const reviewsTag = (listingId: number) => [{ type: 'Reviews', id: listingId } as const];
