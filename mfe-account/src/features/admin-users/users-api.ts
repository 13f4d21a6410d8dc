import type { Role } from '@efie/contract';
import type { ListQuery, RecordPage } from '@efie/shared-ui';
import { api } from '../../api';

export interface ManagedUser {
  id: string;
  name: string | null;
  email: string;
  isConfirmed: boolean;
  role: Role;
  joinedAt: string;
  suspendedAt: string | null;
  suspensionReason: string | null;
}

export const { useAdminUsersQuery, useSetUserRoleMutation, useSetUserSuspensionMutation } = api
  .enhanceEndpoints({ addTagTypes: ['Users'] })
  .injectEndpoints({
    endpoints: (build) => ({
      adminUsers: build.query<RecordPage<ManagedUser>, ListQuery>({
        query: (query) => (supabase) => supabase.rpc('admin_users', query),
        providesTags: ['Users'],
        keepUnusedDataFor: 0,
      }),
      setUserRole: build.mutation<null, { account: string; new_role: string }>({
        query: (values) => (supabase) => supabase.rpc('set_user_role', values),
        invalidatesTags: ['Users'],
      }),
      setUserSuspension: build.mutation<
        null,
        { account: string; suspended: boolean; reason?: string }
      >({
        query: (values) => (supabase) => supabase.rpc('set_user_suspension', values),
        invalidatesTags: ['Users'],
      }),
    }),
  });
