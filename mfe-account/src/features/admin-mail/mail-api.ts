import type { ListQuery, RecordPage } from '@efie/shared-ui';
import { api } from '../../api';

export interface UnsentMail {
  id: number;
  address: string;
  subject: string;
  queuedAt: string;
  attempts: number;
  lastError: string | null;
  /** Null once the site has given up. */
  nextAttemptAt: string | null;
  isLinkExpired: boolean;
}

export const { useAdminMailQuery, useRetryMailMutation } = api
  .enhanceEndpoints({ addTagTypes: ['UnsentMail'] })
  .injectEndpoints({
    endpoints: (build) => ({
      adminMail: build.query<RecordPage<UnsentMail>, ListQuery>({
        query: (query) => (supabase) => supabase.rpc('admin_mail', query),
        providesTags: ['UnsentMail'],
        keepUnusedDataFor: 0,
      }),
      /** Without an id, all that is waiting. */
      retryMail: build.mutation<null, { mail_id?: number }>({
        query: (values) => (supabase) => supabase.rpc('retry_mail', values),
        invalidatesTags: ['UnsentMail'],
      }),
    }),
  });
