import { rpc } from '@efie/contract';
import { api } from '../../api';

export interface MailTopic {
  name: string;
  label: string;
  isSubscribed: boolean;
}

export interface Settings {
  fullName: string | null;
  phone: string | null;
  /** False for an account that was made through Google. */
  hasPassword: boolean;
  newsletter: boolean;
  topics: MailTopic[];
}

export const settingsApi = api.enhanceEndpoints({ addTagTypes: ['Settings'] }).injectEndpoints({
  endpoints: (build) => ({
    profileSettings: build.query({
      query: rpc('profile_settings', { get: true }),
      providesTags: ['Settings'],
      // An unsubscribe link or another device may change them, and a stale form would undo that.
      keepUnusedDataFor: 0,
    }),
  }),
});

export const { useProfileSettingsQuery } = settingsApi;
