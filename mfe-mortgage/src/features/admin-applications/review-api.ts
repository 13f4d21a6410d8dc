import { keepLive, rpc } from '@efie/contract';
import { applicationsApi } from '../application/applications-api';
import type { Application } from '../application/types';

export type ReviewedApplication = Application & { email: string };

export const { useAdminMortgageApplicationsQuery, useMoveApplicationMutation } =
  applicationsApi.injectEndpoints({
    endpoints: (build) => ({
      adminMortgageApplications: build.query({
        // By POST, which keeps a name that is searched for out of the address.
        query: rpc('admin_mortgage_applications'),
        providesTags: ['Applications'],
        onCacheEntryAdded: keepLive(applicationsApi, () => [{ table: 'mortgage_applications' }]),
      }),
      moveApplication: build.mutation({
        query: rpc('move_mortgage_application'),
        invalidatesTags: (_result: unknown, error: unknown) => (error ? [] : ['Applications']),
      }),
    }),
  });
