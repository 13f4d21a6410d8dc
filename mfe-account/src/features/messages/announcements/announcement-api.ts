import type { RecordPage } from '@efie/shared-ui';
import { keepLive } from '@efie/contract';
import { inboxApi } from '../../../shared/inbox/inbox-api';
import { announcementSources } from '../live-sources';
import type { Announcement, Writing } from '../types';

export const {
  useAnnouncementsQuery,
  useMarkAnnouncementReadMutation,
  usePublishAnnouncementMutation,
  useWithdrawAnnouncementMutation,
} = inboxApi.injectEndpoints({
  endpoints: (build) => ({
    announcements: build.query<RecordPage<Announcement>, number>({
      query: (page) => (supabase) => supabase.rpc('list_announcements', { page }),
      providesTags: ['Announcements'],
      onCacheEntryAdded: keepLive(inboxApi, announcementSources),
    }),
    markAnnouncementRead: build.mutation<null, number>({
      query: (announcement) => (supabase) =>
        supabase.rpc('mark_announcement_read', { announcement }),
      invalidatesTags: ['Announcements'],
    }),
    publishAnnouncement: build.mutation<null, Writing>({
      query:
        ({ requestKey, heading: title, message }) =>
        (supabase) =>
          supabase.rpc('publish_announcement', { request_key: requestKey, title, message }),
      invalidatesTags: ['Announcements'],
    }),
    withdrawAnnouncement: build.mutation<null, number>({
      query: (announcement) => (supabase) =>
        supabase.rpc('withdraw_announcement', { announcement }),
      invalidatesTags: ['Announcements'],
    }),
  }),
});
