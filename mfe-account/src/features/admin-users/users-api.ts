import { rpc, type Role } from '@efie/contract';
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
      adminUsers: build.query({
        query: rpc('admin_users'),
        providesTags: ['Users'],
        keepUnusedDataFor: 0,
      }),
      setUserRole: build.mutation({ query: rpc('set_user_role'), invalidatesTags: ['Users'] }),
      setUserSuspension: build.mutation({
        query: rpc('set_user_suspension'),
        invalidatesTags: ['Users'],
      }),
    }),
  });
