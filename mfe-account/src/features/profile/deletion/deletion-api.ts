import { api } from '../../../api';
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
    deletionPreview: build.query<DeletionPreview, undefined>({
      query: () => (supabase) => supabase.rpc('account_deletion_preview', undefined, { get: true }),
      keepUnusedDataFor: 0,
    }),
    deleteAccount: build.mutation<null, { email: string; password?: Secret }>({
      query:
        ({ email, password }) =>
        async (supabase) => {
          // The database wants a new login, which giving the password makes.
          const check =
            password &&
            (await supabase.auth.signInWithPassword({ email, password: password.reveal() }));
          return check?.error ? { error: check.error } : supabase.rpc('delete_my_account');
        },
    }),
  }),
});
