import { rpc, keepLive } from '@efie/contract';
import { inboxApi } from '../../../shared/inbox/inbox-api';
import { announcementSources } from '../live-sources';

export const {
  useAnnouncementsQuery,
  useMarkAnnouncementReadMutation,
  usePublishAnnouncementMutation,
  useWithdrawAnnouncementMutation,
} = inboxApi.injectEndpoints({
  endpoints: (build) => ({
    announcements: build.query({
      query: rpc('list_announcements'),
      providesTags: ['Announcements'],
      onCacheEntryAdded: keepLive(inboxApi, announcementSources),
    }),
    markAnnouncementRead: build.mutation({
      query: rpc('mark_announcement_read'),
      invalidatesTags: ['Announcements'],
    }),
    publishAnnouncement: build.mutation({
      query: rpc('publish_announcement'),
      invalidatesTags: ['Announcements'],
    }),
    withdrawAnnouncement: build.mutation({
      query: rpc('withdraw_announcement'),
      invalidatesTags: ['Announcements'],
    }),
  }),
});
