import type { Supabase } from '@efie/contract';
import type { LogoValue } from '@efie/shared-ui/logo-field';
import type { Tables } from '@efie/supabase/types';
import { pagesApi, type PageName } from '../../shared/own-text';

export type SiteSettings = Tables<'site_settings'>;

type SettingsChange = Pick<SiteSettings, 'colour' | 'headline' | 'lists_by_invitation'> &
  Record<'logo' | 'icon', LogoValue>;

const bucket = 'logos';
const uploadFailed = {
  code: 'PT400',
  message: 'A picture could not be uploaded, so nothing was saved.',
};

async function saveSettings(supabase: Supabase, { logo, icon, ...values }: SettingsChange) {
  for (const file of [logo, icon].filter((each) => each instanceof File)) {
    const { error } = await supabase.storage
      .from(bucket)
      .upload(`site/${file.name}`, file, { upsert: true });
    if (error) return { error: uploadFailed };
  }
  // Earlier files stay, because pages that are cached or installed still name them.
  const urlOf = (value: LogoValue) =>
    value instanceof File ? `/storage/v1/object/public/${bucket}/site/${value.name}` : value;
  const changes = { ...values, logo_url: urlOf(logo), icon_url: urlOf(icon) };
  // Asking for the row makes an error of an update that the access rules skipped.
  return supabase.from('site_settings').update(changes).eq('id', true).select().single();
}

export const { useSiteSettingsQuery, useSaveSettingsMutation, useSavePageMutation } =
  pagesApi.injectEndpoints({
    endpoints: (build) => ({
      siteSettings: build.query<SiteSettings, undefined>({
        query: () => (supabase) => supabase.from('site_settings').select().single(),
        keepUnusedDataFor: 0,
      }),
      saveSettings: build.mutation<SiteSettings, SettingsChange>({
        query: (change) => (supabase) => saveSettings(supabase, change),
      }),
      /** Without a body, the page has the text that ships again. */
      savePage: build.mutation<null, { name: PageName; body?: string }>({
        query:
          ({ name, body }) =>
          (supabase) => {
            const pages = supabase.from('site_pages');
            return body ? pages.upsert({ name, body }) : pages.delete().eq('name', name);
          },
        invalidatesTags: (_result, error) => (error ? [] : ['Pages']),
      }),
    }),
  });
