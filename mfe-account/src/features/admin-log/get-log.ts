import { rpc } from '@efie/contract';
import { api } from '../../api';

export interface AdminAction {
  id: number;
  adminName: string;
  summary: string;
  changes: Record<string, [before: string | null, after: string | null]>;
  createdAt: string;
}

export const { useAdminLogQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    adminLog: build.query({
      query: rpc('admin_log'),
      // Other apps' tabs add to it, and they cannot reach this cache.
      keepUnusedDataFor: 0,
    }),
  }),
});
