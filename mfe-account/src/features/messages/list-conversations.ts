import { keepLive } from '@efie/contract';
import { inboxApi } from '../../shared/inbox/inbox-api';
import type { Paged } from '../../shared/inbox/paged';
import { conversationSources } from './live-sources';
import type { Box, ConversationSummary } from './types';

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
    conversations: build.query<Paged<ConversationSummary>, ConversationFilter>({
      query: (filter) => (supabase) => supabase.rpc('list_conversations', filter),
      providesTags: ['Conversations'],
      onCacheEntryAdded: keepLive(inboxApi, conversationSources),
    }),
  }),
});
