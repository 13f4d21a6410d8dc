import { rpc, type SiteConfig } from '@efie/contract';
import { api } from '../../../api';
import { callAuth } from '../../../shared/call-auth';
import type { Secret } from '../../../shared/secret';

export interface DeletionPreview {
  /** Why the account cannot be deleted. */
  obstacle: string | null;
  kept: string[];
  deleted: { label: string; count: number }[];
}

export const mustLogInAgain = (error?: { code?: string }) => error?.code === 'PT428';

export const { useDeletionPreviewQuery, useDeleteAccountMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    deletionPreview: build.query({
      query: rpc('account_deletion_preview', { get: true }),
      keepUnusedDataFor: 0,
    }),
    deleteAccount: build.mutation<null, { config: SiteConfig; email: string; password?: Secret }>({
      query:
        ({ config, email, password }) =>
        async (supabase) => {
          const deletion = supabase.rpc('delete_my_account');
          if (!password) return deletion;

          // The database wants a new login. The site's client would start reading with it.
          const login = await callAuth<{ access_token: string }>(
            config,
            'token?grant_type=password',
            {
              method: 'POST',
              body: { email, password: password.reveal() },
            },
          );
          if (login.error) return login;
          return deletion.setHeader('Authorization', `Bearer ${login.data.access_token}`);
        },
    }),
  }),
});
