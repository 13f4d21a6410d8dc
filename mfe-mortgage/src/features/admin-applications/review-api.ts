import { keepLive } from '@efie/contract';
import type { ListQuery, RecordPage } from '@efie/shared-ui';
import { applicationsApi } from '../application/applications-api';
import type { Application } from '../application/types';

export type ReviewedApplication = Application & { email: string };

interface Move {
  application: number;
  new_status: string;
  note?: string;
}

export const { useAdminMortgageApplicationsQuery, useMoveApplicationMutation } =
  applicationsApi.injectEndpoints({
    endpoints: (build) => ({
      adminMortgageApplications: build.query<RecordPage<ReviewedApplication>, ListQuery>({
        // By POST, which keeps a name that is searched for out of the address.
        query: (wanted) => (supabase) => supabase.rpc('admin_mortgage_applications', wanted),
        providesTags: ['Applications'],
        onCacheEntryAdded: keepLive(applicationsApi, () => [{ table: 'mortgage_applications' }]),
      }),
      moveApplication: build.mutation<null, Move>({
        query: (move) => (supabase) => supabase.rpc('move_mortgage_application', move),
        invalidatesTags: (_result, error) => (error ? [] : ['Applications']),
      }),
    }),
  });
