import { api } from '../../api';

export const adminApi = api.enhanceEndpoints({ addTagTypes: ['Admin', 'Listings'] });

/** Other admins work too, so a list is read afresh whenever it is opened. */
export const adminRead = { providesTags: ['Admin'], keepUnusedDataFor: 0 } as const;

export const adminWrite = { invalidatesTags: ['Admin', 'Listings'] } as const;
