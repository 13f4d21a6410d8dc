import { keepLive } from '@efie/contract';
import { inboxApi } from '../../shared/inbox/inbox-api';
import { announcementSources, conversationSources } from './live-sources';
import type { Unread } from './types';

export const { useUnreadMessagesQuery } = inboxApi.injectEndpoints({
  endpoints: (build) => ({
    unreadMessages: build.query<Unread, undefined>({
      query: () => (supabase) => supabase.rpc('unread_messages'),
      providesTags: ['Announcements', 'Conversations'],
      onCacheEntryAdded: keepLive(inboxApi, (user) => [
        ...conversationSources(user),
        ...announcementSources(user),
      ]),
    }),
  }),
});
