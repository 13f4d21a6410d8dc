import { keepLive, rpc } from '@efie/contract';
import { inboxApi } from '../../shared/inbox/inbox-api';
import { announcementSources, conversationSources } from './live-sources';

export const { useUnreadMessagesQuery } = inboxApi.injectEndpoints({
  endpoints: (build) => ({
    unreadMessages: build.query({
      query: rpc('unread_messages'),
      providesTags: ['Announcements', 'Conversations'],
      onCacheEntryAdded: keepLive(inboxApi, (user) => [
        ...conversationSources(user),
        ...announcementSources(user),
      ]),
    }),
  }),
});
