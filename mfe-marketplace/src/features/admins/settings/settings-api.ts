import type { Tables } from '@efie/supabase/types';
import { adminApi, adminRead, adminWrite } from '../admin-api';

type Settings = Tables<'marketplace_settings'>;

export const { useSettingsQuery, useChangeSettingsMutation } = adminApi.injectEndpoints({
  endpoints: (build) => ({
    settings: build.query<Settings, undefined>({
      query: () => (supabase) => supabase.from('marketplace_settings').select().single(),
      ...adminRead,
    }),
    changeSettings: build.mutation<unknown, Partial<Omit<Settings, 'id'>>>({
      // Asking for the row makes an error of an update that the access rules skipped.
      query: (changes) => (supabase) =>
        supabase.from('marketplace_settings').update(changes).eq('id', true).select().single(),
      ...adminWrite,
    }),
  }),
});
