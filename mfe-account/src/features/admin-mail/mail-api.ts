import { rpc } from '@efie/contract';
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
      adminMail: build.query({
        query: rpc('admin_mail'),
        providesTags: ['UnsentMail'],
        keepUnusedDataFor: 0,
      }),
      /** Without an id, all that is waiting. */
      retryMail: build.mutation({ query: rpc('retry_mail'), invalidatesTags: ['UnsentMail'] }),
    }),
  });
