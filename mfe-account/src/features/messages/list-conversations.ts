import { keepLive, rpc } from '@efie/contract';
import { inboxApi } from '../../shared/inbox/inbox-api';
import { conversationSources } from './live-sources';
import type { Box } from './types';

export interface ConversationFilter {
  /** `personal` is sent and received together. */
  box: Box | 'personal';
  page?: number;
  page_size?: number;
  listing_id?: number;
  only_awaiting_reply?: boolean;
}

export const { useConversationsQuery } = inboxApi.injectEndpoints({
  endpoints: (build) => ({
    conversations: build.query({
      query: rpc('list_conversations'),
      providesTags: ['Conversations'],
      onCacheEntryAdded: keepLive(inboxApi, conversationSources),
    }),
  }),
});
