import { adminApi, adminRead, adminWrite } from '../admin-api';

export const { useApprovalSettingQuery, useSetApprovalSettingMutation } = adminApi.injectEndpoints({
  endpoints: (build) => ({
    approvalSetting: build.query<boolean, undefined>({
      query: () => (supabase) => supabase.from('marketplace_settings').select().single(),
      transformResponse: (row: { holds_unverified_listings: boolean }) =>
        row.holds_unverified_listings,
      ...adminRead,
    }),
    setApprovalSetting: build.mutation<unknown, boolean>({
      // Asking for the row makes an error of an update that the access rules skipped.
      query: (holds_unverified_listings) => (supabase) =>
        supabase
          .from('marketplace_settings')
          .update({ holds_unverified_listings })
          .eq('id', true)
          .select()
          .single(),
      ...adminWrite,
    }),
  }),
});
