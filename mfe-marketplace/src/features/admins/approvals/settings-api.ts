import { adminApi, adminRead, adminWrite } from '../admin-api';

export const { useApprovalSettingQuery, useSetApprovalSettingMutation } = adminApi.injectEndpoints({
  endpoints: (build) => ({
    approvalSetting: build.query<boolean, undefined>({
      query: () => async (supabase) => {
        const { data, error } = await supabase.from('marketplace_settings').select().single();
        return { data: data?.holds_unverified_listings, error };
      },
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
