import { keepLive, rpc } from '@efie/contract';
import { lendersApi } from '../../shared/lenders';
import type { Answers } from './answers';

export const applicationsApi = lendersApi.enhanceEndpoints({
  addTagTypes: ['Applications', 'ApplicationDraft'],
});

export interface Applicant {
  draft: object | null;
  phone: string | null;
}

export const {
  useMyMortgageApplicationsQuery,
  useApplicantQuery,
  useSaveDraftMutation,
  useDiscardDraftMutation,
  useSubmitApplicationMutation,
  useWithdrawApplicationMutation,
} = applicationsApi.injectEndpoints({
  endpoints: (build) => ({
    myMortgageApplications: build.query({
      query: rpc('my_mortgage_applications', { get: true }),
      providesTags: ['Applications'],
      onCacheEntryAdded: keepLive(applicationsApi, (user) => [
        { table: 'mortgage_applications', filter: `user_id=eq.${user.id}` },
      ]),
    }),
    applicant: build.query<Applicant, string>({
      query: () => async (supabase) => {
        const [draft, phone] = await Promise.all([
          supabase.from('mortgage_application_drafts').select('answers').maybeSingle(),
          supabase.rpc('own_phone', undefined, { get: true }),
        ]);
        const data = { draft: (draft.data?.answers ?? null) as object | null, phone: phone.data };
        return { data, error: draft.error };
      },
      providesTags: ['ApplicationDraft'],
      // A form starts from this once, so it must not start from an old copy.
      keepUnusedDataFor: 0,
    }),
    saveDraft: build.mutation<null, Answers>({
      query: (answers) => (supabase) =>
        supabase.from('mortgage_application_drafts').upsert({ answers }),
      invalidatesTags: ['ApplicationDraft'],
    }),
    discardDraft: build.mutation<null, string>({
      query: (userId) => (supabase) =>
        supabase.from('mortgage_application_drafts').delete().eq('user_id', userId),
      invalidatesTags: ['ApplicationDraft'],
    }),
    submitApplication: build.mutation({
      query: rpc('submit_mortgage_application'),
      // A refusal may mean that a rate or a fee has changed.
      invalidatesTags: (_id: number | undefined, error: unknown) =>
        error ? ['Lenders', 'Fees'] : ['Applications', 'ApplicationDraft'],
    }),
    withdrawApplication: build.mutation({
      query: rpc('withdraw_mortgage_application'),
      invalidatesTags: ['Applications'],
    }),
  }),
});
